// WebKitGTK's MiniBrowser, through classic WebDriver. firefox.js gives the same driver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { until } from './until.js';

const KEYS = { Enter: '\uE007', Escape: '\uE00C', Home: '\uE011', ArrowRight: '\uE014' };

export async function startWebKit(env) {
  narrowToolbar(env.HOME);
  const port = await freePort();
  const server = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  process.on('exit', () => server.kill());
  const root = `http://127.0.0.1:${port}`;
  await until(() => request('GET', `${root}/status`));
  // With no options it starts the MiniBrowser that it was built with, and passes it --automation.
  const { sessionId, capabilities } = await request('POST', `${root}/session`, { capabilities: {} });
  const send = (method, path, body) => request(method, `${root}/session/${sessionId}${path}`, body);
  await send('POST', '/timeouts', { script: 120_000 });
  const close = () => send('DELETE', '').finally(() => server.kill());
  return { version: `WebKitGTK/${capabilities.browserVersion}`, ...driverOf(send), close };
}

/** As it comes, the toolbar keeps the window wider than a phone. */
function narrowToolbar(home) {
  const folder = join(home, '.config/gtk-3.0');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'gtk.css'), 'button, entry { min-width: 0; padding: 0; margin: 0; }');
}

function driverOf(send) {
  const evaluate = (script, ...args) =>
    send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  const act = (source) => send('POST', '/actions', { actions: [{ id: source.type, ...source }] });
  return {
    goto: (url) => send('POST', '/url', { url }),
    evaluate,
    keys: (strokes) => act({ type: 'key', actions: strokes.map(keyAction) }),
    stroke: (points) => act({ type: 'pointer', actions: pointerActions(points) }),
    upload: async (value, paths) => {
      const [id] = Object.values(await send('POST', '/element', { using: 'css selector', value }));
      await send('POST', `/element/${id}/value`, { text: paths.join('\n') });
    },
    resize: async ({ width, height }) => {
      const frame = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await send('POST', '/window/rect', { width: width + frame[0], height: height + frame[1] });
    },
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
  };
}

function keyAction([way, key]) {
  return { type: way === 'down' ? 'keyDown' : 'keyUp', value: KEYS[key] ?? key };
}

function pointerActions(points) {
  const [first, ...rest] = points.map(({ x, y }) => ({
    type: 'pointerMove',
    x: Math.round(x),
    y: Math.round(y),
  }));
  return [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
}

async function request(method, url, body) {
  const response = await fetch(url, { method, ...(body && { body: JSON.stringify(body) }) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
