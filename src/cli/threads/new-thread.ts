import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { RemoteThread } from '../../app/services/remote-thread.ts';
import type { Jobs } from './thread.ts';

export type Thread = RemoteThread<Jobs>;

export function newThread(): Thread {
  return new RemoteThread<Jobs>((onError) => {
    // The parent's own flags, such as --eval, are not for the thread.
    const worker = new Worker(join(dirname(fileURLToPath(import.meta.url)), 'thread.js'), { execArgv: [] });
    worker.on('error', onError);
    return { jobs: wrap<Jobs>(nodeEndpoint(worker)), end: () => void worker.terminate() };
  });
}
