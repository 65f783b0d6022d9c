import { proxy } from 'comlink';
import type { SolverWorker } from '../app/ports.ts';
import type { Answer } from '../solve/solver.ts';
import { RestartingWorker } from './restarting-worker.ts';
import type { Jobs } from './worker.ts';

export function solverWorker(onFailure: () => void): SolverWorker {
  const start = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const worker = new RestartingWorker<Jobs>(start, onFailure);
  return {
    scramble: (name) => worker.ask((jobs) => jobs.scramble(name)),
    solve: (problem, request, onFound = () => undefined) =>
      worker.ask<Answer>((jobs) => jobs.solve(problem, request, proxy(onFound))),
    cancel: () => worker.cancel(),
  };
}
