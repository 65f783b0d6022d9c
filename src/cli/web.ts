import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import openBrowser from 'open';
import serveStatic from 'serve-static';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import type { Options } from './options.ts';
import { BadInput, codeOf, print, warn } from './output.ts';
import { CONTENT_POLICY } from './policy.ts';

const LOOPBACK = '127.0.0.1';

const HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Content-Security-Policy', CONTENT_POLICY],
  // These two isolate the page, which lets the optimal solver's threads share their tables.
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
]);

// A taken port is an error and no other is tried: the browser keeps the saved cube and solves by port.
export async function run({ port, open, lang }: Options & { port: number; open: boolean }): Promise<void> {
  const text = TERMINAL_TEXT[lang];
  const app = join(dirname(fileURLToPath(import.meta.url)), '../web');
  const server = createServer(serving(app)).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: unknown) => {
    const code = codeOf(error);
    throw new BadInput(code === 'EADDRINUSE' ? text.portTaken(port) : text.portRefused(port, code));
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await print(`${address}\n`);
  warn(text.serving);
  const notOpened = (): void => warn(text.notOpened);
  if (open) await openBrowser(address).then((child) => child.on('error', notOpened), notOpened);
}

function serving(app: string): RequestListener {
  const setHeaders = (response: ServerResponse, path: string): void => {
    // An asset's name has a hash of its content.
    const isHashed = dirname(path) === join(app, 'assets');
    response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    // A page of another origin can load a module only with this header.
    if (path === join(app, 'player.js')) response.setHeader('Access-Control-Allow-Origin', '*');
  };
  const serve = serveStatic(app, { setHeaders, fallthrough: false, redirect: false });
  return (request, response) => {
    response.setHeaders(HEADERS);
    try {
      serve(request, response, (error) => refuse(response, error?.statusCode ?? 404));
    } catch {
      refuse(response, 400);
    }
  };
}

function refuse(response: ServerResponse, status: number): void {
  if (response.headersSent) return void response.destroy();
  response
    .writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' })
    .end(STATUS_CODES[status]);
}
