import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import openBrowser from 'open';
import sirv from 'sirv';
import { TERMINAL_TEXT } from '../text/terminal.ts';
import type { Options } from './options.ts';
import { BadInput, codeOf, print, warn } from './output.ts';

const LOOPBACK = '127.0.0.1';

/** A page of another origin can load a module only with this header. */
function sharePlayer(response: ServerResponse, path: string): void {
  if (path === '/player.js') response.setHeader('Access-Control-Allow-Origin', '*');
}

// A taken port is an error and no other is tried: the browser keeps the saved cube and solves by port.
export async function run({ port, open, lang }: Options & { port: number; open: boolean }): Promise<void> {
  const text = TERMINAL_TEXT[lang];
  const app = join(dirname(fileURLToPath(import.meta.url)), '../web');
  const server = createServer(sirv(app, { dev: true, etag: true, setHeaders: sharePlayer })).listen(
    port,
    LOOPBACK,
  );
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
