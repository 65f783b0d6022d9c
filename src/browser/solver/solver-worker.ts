import { proxy } from 'comlink';
import type { SolverWorker } from '../../app/ports.ts';
import type { FindAnswer } from '../../app/services/find-job.ts';
import { solverThreadOf, type RemoteThread } from '../../app/services/remote-thread.ts';
import { SolverPool, Proof } from '../../solve/optimal/proof.ts';
import { CAN_SHARE_MEMORY } from '../shared-memory.ts';
import { workerThread } from '../worker-thread.ts';
import type { FindJobs } from './find-worker.ts';
import type { Jobs } from './worker.ts';

type WholeCubeSolvers = Omit<SolverWorker, 'find' | 'stopFinding' | 'alternatives'>;

/** Each has move tables of its own, and all of them together stay within 128 MB. */
const MOST_SEARCHERS = 8;

export function solverWorker(onFailure: () => void): SolverWorker {
  const start = (): Worker => new Worker(new URL('./find-worker.ts', import.meta.url), { type: 'module' });
  const finder = workerThread<FindJobs>(start, onFailure);
  const solvers = wholeCubeSolvers(onFailure);
  return {
    ...solvers,
    find: (request, onProgress) => finder.ask<FindAnswer>((jobs) => jobs.find(request, proxy(onProgress))),
    stopFinding: () => finder.ask((jobs) => jobs.stop()),
    alternatives: (request) => finder.ask((jobs) => jobs.alternatives(request)),
    cancel: () => [solvers, finder].forEach((each) => each.cancel()),
  };
}

function wholeCubeSolvers(onFailure: () => void): WholeCubeSolvers {
  const start = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const newThread = (): RemoteThread<Jobs> => workerThread(start, onFailure);
  const main = newThread();
  // The threads must share the tables, since a second copy would be too much.
  const count = CAN_SHARE_MEMORY ? Math.min(navigator.hardwareConcurrency, MOST_SEARCHERS) : 1;
  const searchers = Array.from({ length: count }, newThread);
  const cancel = (): void => [main, ...searchers].forEach((thread) => thread.cancel());
  return {
    scramble: (name) => main.ask((jobs) => jobs.scramble(name)),
    solve: (problem, request) => solverThreadOf(main).solve(problem, request),
    prove(cube, onProgress) {
      const pool = new SolverPool(searchers.map(solverThreadOf), solverThreadOf(main));
      const proof = new Proof(cube, pool, onProgress);
      proof.startTwoPhase();
      return proof.solution.finally(() => searchers.forEach((thread) => thread.cancel()));
    },
    cancel,
  };
}
