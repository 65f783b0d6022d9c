import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLI, ENV } from '../support/command.js';

const web = (...words) => [CLI, 'web', '--lan', '--no-open', ...words];

/** The port after a free one can be taken, so a start that fails is tried again. */
async function start() {
  const server = spawn(process.execPath, web('--port', '0'), { env: ENV });
  onTestFinished(() => void server.kill());
  const said = { out: '', err: '' };
  server.stdout.on('data', (data) => (said.out += data));
  server.stderr.on('data', (data) => (said.err += data));
  await vi.waitFor(() => expect(said.err).toMatch(/is running|already in use/), 20_000);
  return said.err.includes('is running') ? said : start();
}

test('--lan serves the same app by HTTPS at the next port, with the certificate that it keeps', async () => {
  const { out, err } = await start();
  const local = new URL(out.split('\n')[0]);
  const port = Number(local.port) + 1;
  const ca = readFileSync(join(ENV.CUBIST_CACHE, 'lan.pem'));
  const [response] = await once(get({ host: '127.0.0.1', port, ca }), 'response');
  expect(await text(response)).toBe(await (await fetch(local)).text());
  expect(response.headers['cross-origin-opener-policy']).toBe('same-origin');
  expect(out).toMatch(new RegExp(`^https://[\\d.]+:${port}/$`, 'm'));
  expect(err).toMatch(/not private[^]*hosted copy/);
}, 30_000);

test('--lan ends with the cause when its certificate cannot be kept', () => {
  const env = { ...ENV, CUBIST_CACHE: join(CLI, 'cache') };
  const result = spawnSync(process.execPath, web('--port', '0'), { env, encoding: 'utf8', timeout: 20_000 });
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('CUBIST_CACHE') });
}, 30_000);
