import { wrap } from 'comlink';
import { RemoteThread } from '../app/services/remote-thread.ts';

export function workerThread<Jobs>(newWorker: () => Worker, onFailure: () => void): RemoteThread<Jobs> {
  return new RemoteThread<Jobs>((onError) => {
    const worker = newWorker();
    worker.addEventListener('error', onError);
    worker.addEventListener('error', onFailure);
    return { jobs: wrap<Jobs>(worker), end: () => worker.terminate() };
  });
}
