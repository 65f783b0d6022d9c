import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse, STATUS_CODES } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import openBrowser from 'open';
import serveStatic from 'serve-static';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import { certificateAt } from './certificate.ts';
import { networkUrls, withQrCode } from './lan.ts';
import type { Options } from './options.ts';
import { BadInput, codeOf, print, warn } from './output.ts';
import { CONTENT_POLICY } from './policy.ts';
import { cacheFolder } from './threads/file-cache.ts';

const LOOPBACK = '127.0.0.1';

const HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Content-Security-Policy', CONTENT_POLICY],
  // These two isolate the page, which lets the optimal solver's threads share their tables.
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
]);

type Text = (typeof TERMINAL_TEXT)[Options['lang']];

interface WebOptions extends Options {
  readonly port: number;
  readonly open: boolean;
  readonly lan?: boolean;
}

export async function run({ port, open, lan, lang }: WebOptions): Promise<void> {
  const text = TERMINAL_TEXT[lang];
  const app = serving(join(dirname(fileURLToPath(import.meta.url)), '../web'));
  const server = createServer(app);
  const localPort = await listen(server, { port, host: LOOPBACK }, text);
  if (lan) {
    await serveNetwork(app, localPort + 1, text).catch((error: unknown) => {
      server.close();
      throw error;
    });
  }
  const address = `http://${LOOPBACK}:${localPort}/`;
  await print(`${address}\n`);
  if (lan) await invitePhone(localPort + 1, text);
  warn(text.serving);
  const notOpened = (): void => warn(text.notOpened);
  if (open) await openBrowser(address).then((child) => child.on('error', notOpened), notOpened);
}

// A taken port is an error and no other is tried: the browser keeps the saved cube and solves by port.
async function listen(server: Server, at: { port: number; host?: string }, text: Text): Promise<number> {
  try {
    await once(server.listen(at), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const code = codeOf(error);
    throw new BadInput(code === 'EADDRINUSE' ? text.portTaken(at.port) : text.portRefused(at.port, code));
  }
}

// A phone lends its camera only to a page that came by HTTPS.
async function serveNetwork(app: RequestListener, port: number, text: Text): Promise<void> {
  const path = join(cacheFolder(), 'lan.pem');
  const pem = await certificateAt(path).catch((error: unknown) => {
    throw new BadInput(text.certificateNotKept(path, codeOf(error)));
  });
  await listen(createSecureServer({ key: pem, cert: pem }, app), { port }, text);
}

async function invitePhone(port: number, text: Text): Promise<void> {
  const [likeliest, ...others] = networkUrls(networkInterfaces(), port);
  await print(likeliest ? withQrCode(likeliest) : `https://${LOOPBACK}:${port}/\n`);
  if (!likeliest) warn(text.noNetwork);
  if (others.length > 0) warn(text.otherAddresses(others));
  warn(text.onPhone);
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
