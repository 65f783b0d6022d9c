// The tables go in and out in slices, so that there is never a second copy of them in memory.
import type { TableCache } from '../../solve/coordinates/cache.ts';
import { CAN_SHARE_MEMORY } from '../shared-memory.ts';

const CACHE = 'cubist-tables';
const SLICE_BYTES = 2 ** 20;

export const tableCache: TableCache = {
  allocate: (bytes) => (CAN_SHARE_MEMORY ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes)),

  async read(name, into) {
    const kept = await (await caches.open(CACHE)).match(addressOf(name));
    const bytes = new Uint8Array(into);
    let filled = 0;
    const write = (slice: Uint8Array): void => {
      bytes.set(slice, filled);
      filled += slice.length;
    };
    await kept?.body?.pipeTo(new WritableStream({ write }));
    return filled === bytes.length;
  },

  // The browser keeps a response only once it has all of it.
  async write(name, buffer) {
    const bytes = new Uint8Array(buffer);
    let sent = 0;
    const pull = (stream: ReadableStreamDefaultController): void => {
      stream.enqueue(bytes.slice(sent, sent + SLICE_BYTES));
      sent += SLICE_BYTES;
      if (sent >= bytes.length) stream.close();
    };
    await (await caches.open(CACHE)).put(addressOf(name), new Response(new ReadableStream({ pull })));
  },
};

/** It is a key only, and is never fetched. */
function addressOf(name: string): string {
  return `/cubist-tables/${name}`;
}
