import { join } from 'node:path';
import { build, preview } from 'vite';

/** Serves the built app, and a page with cubing's twisty-player. */
export async function serveBoth() {
  const served = { logLevel: 'silent', preview: { port: 0, host: '127.0.0.1' } };
  const outDir = join(import.meta.dirname, '../../node_modules/.cache/twisty');
  const peer = {
    ...served,
    configFile: false,
    root: join(import.meta.dirname, 'peers/twisty'),
    build: { outDir, emptyOutDir: true },
  };
  await build(peer);
  const servers = [await preview(served), await preview(peer)];
  const [ourAddress, theirAddress] = servers.map((server) => server.resolvedUrls.local[0]);
  return { ourAddress, theirAddress, close: () => Promise.all(servers.map((server) => server.close())) };
}
