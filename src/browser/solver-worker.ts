import { proxy, type Remote, wrap } from 'comlink';
import type { SolverWorker } from '../app/ports.ts';
import type { Move } from '../cube/move.ts';
import type { ScramblerName } from '../cube/strategies.ts';
import type { Answer, Problem, Request } from '../solve/solver.ts';

import type { Jobs } from './worker.ts';

/** A worker that starts when it is first needed, and again after a failure. */
export class RestartingWorker implements SolverWorker {
  private running: { worker: Worker; jobs: Remote<Jobs>; failed: Promise<never> } | undefined;

  constructor(private readonly onFailure: () => void) {}

  scramble(name: ScramblerName): Promise<Move[]> {
    return this.ask((jobs) => jobs.scramble(name));
  }

  solve(
    problem: Problem,
    request: Request,
    onFound: (moves: Move[]) => void = () => undefined,
  ): Promise<Answer> {
    return this.ask<Answer>((jobs) => jobs.solve(problem, request, proxy(onFound)));
  }

  /** A search reads no messages while it runs, so the worker is ended. What was asked of it is never answered. */
  cancel(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private async ask<Reply>(job: (jobs: Remote<Jobs>) => Promise<Reply>): Promise<Reply> {
    if (!this.running) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      const failed = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
      failed.catch(() => this.fail());
      this.running = { worker, jobs: wrap<Jobs>(worker), failed };
    }
    return Promise.race([job(this.running.jobs), this.running.failed]);
  }

  private fail(): void {
    this.cancel();
    this.onFailure();
  }
}
