// Runs searches for solutions, and keeps their tables. It is asked to stop rather than ended, which would lose them.
import { expose } from 'comlink';
import type { AlternativesRequest } from '../../app/services/alternatives-job.ts';
import {
  answerFind,
  type FindAnswer,
  type FindRequest,
  type OnFindProgress,
} from '../../app/services/find-job.ts';
import { type Job, runJob } from '../../solve/find/job.ts';
import type { Runners } from '../../solve/find/run.ts';
import { TableStore } from '../../solve/find/tables.ts';
import { CAN_SHARE_MEMORY } from '../shared-memory.ts';
import { workerThread } from '../worker-thread.ts';
import type { RunnerJobs } from './find-job-worker.ts';

/** How often messages are read, and progress is sent. */
const INTERVAL_MS = 100;

const store = new TableStore(128 * 2 ** 20, CAN_SHARE_MEMORY);
const runners: Runners = {
  local: runHere,
  threads: Array.from({ length: CAN_SHARE_MEMORY ? navigator.hardwareConcurrency : 0 }, newRunner),
};
let running: FindRequest | undefined;
let pausedAt = 0;

async function runHere(job: Job): Promise<number[][]> {
  if (performance.now() - pausedAt > INTERVAL_MS) {
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
  return runJob(job);
}

function newRunner(): Runners['local'] {
  const start = (): Worker =>
    new Worker(new URL('./find-job-worker.ts', import.meta.url), { type: 'module' });
  const thread = workerThread<RunnerJobs>(start, () => jobs.stop());
  return (job) => thread.ask((remote) => remote.runJob(job));
}

function throttled(onProgress: OnFindProgress): OnFindProgress {
  let sentAt = 0;
  return (status) => {
    if (status.found.length === 0 && performance.now() - sentAt < INTERVAL_MS) return;
    sentAt = performance.now();
    onProgress(status);
  };
}

const jobs = {
  find(request: FindRequest, onProgress: OnFindProgress): Promise<FindAnswer> {
    running = request;
    const shouldStop = (): boolean => running !== request;
    return answerFind(request, { store, runners }, { shouldStop, onProgress: throttled(onProgress) });
  },
  async alternatives(request: AlternativesRequest) {
    // Only this job needs the algorithm sets.
    const { answerAlternatives } = await import('../../app/services/alternatives-job.ts');
    return answerAlternatives(request, store, () => performance.now());
  },
  stop(): void {
    running = undefined;
  },
};

export type FindJobs = typeof jobs;

expose(jobs);
