// Runs in a worker, so that no search ever holds up a frame.
import { expose } from 'comlink';
import type { Move } from '../cube/move.ts';
import type { ScramblerName } from '../cube/strategies.ts';
import { secureRandom } from '../solve/random.ts';
import { SCRAMBLERS } from '../solve/scramblers.ts';
import type { Answer, Problem, Request } from '../solve/solver.ts';
import { solveAsAsked } from '../app/solvers.ts';

const jobs = {
  scramble: (name: ScramblerName): Move[] => SCRAMBLERS[name](secureRandom),
  solve: (problem: Problem, request: Request, onFound: (moves: Move[]) => void): Answer =>
    solveAsAsked(problem, request, () => performance.now(), onFound),
};

export type Jobs = typeof jobs;

expose(jobs);
