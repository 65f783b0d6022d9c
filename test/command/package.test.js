import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { ENV, ROOT, scratch, scratchFile } from '../support/command.js';
import { oracleFacelets } from '../support/oracle.js';

const run = (command, ...words) => execFileSync(command, words, { cwd: scratch, env: ENV, encoding: 'utf8' });
const installed = join(scratch, 'node_modules/.bin/cubist');

beforeAll(() => {
  // Packed from a copy with no scripts, so that no npm rebuilds dist/ under the other tests.
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const folder of ['dist', 'src'])
    cpSync(join(ROOT, folder), join(scratch, 'copy', folder), { recursive: true });
  scratchFile('copy/package.json', JSON.stringify({ ...manifest, scripts: {} }));
  scratchFile('package.json', '{"type": "module"}');
  run(
    'npm',
    'install',
    '--prefer-offline',
    '--silent',
    `./${run('npm', 'pack', '--silent', './copy').trim()}`,
  );
}, 180_000);

test('the installed command runs, and nothing of the page was installed with it', () => {
  expect(run(installed, 'show', 'R', '--format', 'facelets')).toBe(`${oracleFacelets('R')}\n`);
  expect(
    readdirSync(join(scratch, 'node_modules')).filter((name) => /^(three|gsap|preact|vite)$/.test(name)),
  ).toEqual([]);
});

test('the library imports, exports no more than it promises, and has types', () => {
  scratchFile(
    'use.js',
    "import * as cubist from 'cubist'; console.log(Object.keys(cubist).join(), cubist.facelets(cubist.apply('R')))",
  );
  expect(run(process.execPath, 'use.js')).toBe(
    `CubistError,analyse,apply,facelets,find,net,parse,picture,review,scramble,solve ${oracleFacelets('R')}\n`,
  );
  scratchFile(
    'use.ts',
    "import { apply, net } from 'cubist';\nnet(apply('R'), { scheme: 'wca' });\n// @ts-expect-error\nnet(apply('R'), { scheme: 'x' });",
  );
  expect(
    run(join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts'),
  ).toBe('');
});

test('the player is one file under 178 kB gzipped, which has types and imports in Node', () => {
  const code = readFileSync(join(scratch, 'node_modules/cubist/dist/web/player.js'), 'utf8');
  expect(gzipSync(code).length).toBeLessThan(178_000);
  expect(code).not.toMatch(/\bimport\s*[("'`{]|preact|gsap/);
  scratchFile('player.js', "import 'cubist/player'; console.log('imported')");
  expect(run(process.execPath, 'player.js')).toBe('imported\n');
  scratchFile('player.ts', "import 'cubist/player';\ndocument.createElement('cubist-player').play();");
  expect(
    run(join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'player.ts'),
  ).toBe('');
});

test('web serves the page on loopback, and says when its port is taken', async () => {
  const server = spawn(installed, ['web', '--port', '0', '--no-open'], { cwd: scratch });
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
  const second = spawnSync(installed, ['web', '--port', address.port, '--no-open'], {
    env: ENV,
    encoding: 'utf8',
  });
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('already in use')]);
});
