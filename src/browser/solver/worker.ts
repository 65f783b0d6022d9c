// Runs in a worker, so that no search ever holds up a frame.
import { expose } from 'comlink';

import type { Move } from '../../cube/move.ts';
import type { ScramblerName } from '../../cube/strategies.ts';
import type { SolverThread } from '../../solve/optimal/proof.ts';
import { secureRandom } from '../../solve/random.ts';
import { SCRAMBLERS } from '../../solve/scramblers.ts';
import { tableCache } from './table-cache.ts';

let loading: Promise<SolverThread> | undefined;

/** Every visit wants a scramble, but only some want the solvers. */
function solvers(): Promise<SolverThread> {
  loading ??= import('../../app/services/jobs.ts').then(({ solverJobs }) =>
    solverJobs(() => performance.now(), tableCache),
  );
  return loading;
}

const solving: SolverThread = {
  solve: async (problem, request, onFound) => (await solvers()).solve(problem, request, onFound),
  loadTables: async (onProgress) => (await solvers()).loadTables(onProgress),
  useTables: async (tables) => (await solvers()).useTables(tables),
  find: async (part) => (await solvers()).find(part),
};

const jobs = { ...solving, scramble: (name: ScramblerName): Move[] => SCRAMBLERS[name](secureRandom) };

export type Jobs = typeof jobs;

expose(jobs);
