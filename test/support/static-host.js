import { once } from 'node:events';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';

/** Serves a folder on loopback as the plainest host does: no policy, no sharing with other origins, no fallback page. */
export async function serveFolder(folder) {
  const serve = serveStatic(folder, { cacheControl: false });
  const server = createServer((request, response) =>
    serve(request, response, () => response.writeHead(404).end()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}/`, close };
}
