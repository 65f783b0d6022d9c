// Runs in a worker, so that no search ever holds up a frame.
import { expose } from 'comlink';
import { solverJobs } from '../../app/services/jobs.ts';
import type { Move } from '../../cube/move.ts';
import type { ScramblerName } from '../../cube/strategies.ts';
import { secureRandom } from '../../solve/random.ts';
import { SCRAMBLERS } from '../../solve/scramblers.ts';
import { tableCache } from './table-cache.ts';

const jobs = {
  ...solverJobs(() => performance.now(), tableCache),
  scramble: (name: ScramblerName): Move[] => SCRAMBLERS[name](secureRandom),
};

export type Jobs = typeof jobs;

expose(jobs);
