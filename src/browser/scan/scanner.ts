import { transfer } from 'comlink';
import type { Scanner } from '../../app/entry/scan/ports.ts';
import { workerThread } from '../worker-thread.ts';
import { Cameras } from './cameras.ts';
import type { VisionJobs } from './vision-worker.ts';

export function browserScanner(onFailure: () => void): Scanner {
  const start = (): Worker => new Worker(new URL('./vision-worker.ts', import.meta.url), { type: 'module' });
  const worker = workerThread<VisionJobs>(start, onFailure);
  const cameras = new Cameras((frame) => worker.ask((jobs) => jobs.findInFrame(transfer(frame, [frame]))));
  return {
    openCamera: (another) => cameras.open(another),
    findInPhoto: (photo) =>
      worker.ask<Awaited<ReturnType<Scanner['findInPhoto']>>>((jobs) => jobs.findInPhoto(photo as File)),
    readCube: (faces) => worker.ask<Awaited<ReturnType<Scanner['readCube']>>>((jobs) => jobs.readCube(faces)),
  };
}
