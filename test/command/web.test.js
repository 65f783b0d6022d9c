import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, cubist, ROOT } from '../support/command.js';

test('the player is one file under 178 kB gzipped', () => {
  const code = readFileSync(join(ROOT, 'dist/web/player.js'), 'utf8');
  expect(gzipSync(code).length).toBeLessThan(178_000);
  expect(code).not.toMatch(/\bimport\s*[("'`{]|preact|gsap/);
});

test('web serves the page on loopback, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [CLI, 'web', '--port', '0', '--no-open']);
  onTestFinished(() => server.kill());
  const address = new URL(String((await once(server.stdout, 'data'))[0]));
  expect(address.hostname).toBe('127.0.0.1');
  const script = (await (await fetch(address)).text()).match(/<script[^>]* src="([^"]+)"/)[1];
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain('javascript');
  const sharing = async (path) =>
    (await fetch(new URL(path, address))).headers.get('access-control-allow-origin');
  expect(await Promise.all(['player.js?v=1', script, '.'].map(sharing))).toEqual(['*', null, null]);
  const asset = await fetch(new URL(script, address));
  expect(Object.fromEntries(asset.headers)).toMatchObject({
    'cache-control': expect.stringContaining('immutable'),
    'x-content-type-options': 'nosniff',
  });
  const page = await fetch(address);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(await page.text()).toContain(`content="${page.headers.get('content-security-policy')}"`);
  for (const [path, options, status] of [
    ['/', { headers: { Range: 'bytes=10-5' } }, 416],
    ['/', { headers: { Range: 'bytes=0-3' } }, 206],
    ['/%', {}, 400],
    ['/%00', {}, 400],
    ['/..%2fnode/cli.js', {}, 403],
    ['/assets', {}, 404],
    ['/', { method: 'POST' }, 405],
  ])
    expect([path, (await fetch(new URL(path, address), options)).status]).toEqual([path, status]);
  const second = cubist(['web', '--port', address.port, '--no-open']);
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('already in use')]);
});
