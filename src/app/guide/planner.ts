import { signal } from '@preact/signals-core';
import type { Cube } from '../../cube/cube.ts';
import {
  inOneStep,
  type ProofProgress,
  type Problem,
  type Request,
  type Solution,
  type SolveError,
} from '../../solve/solver.ts';
import type { Needs } from '../context.ts';
import { Latest } from '../latest.ts';
import type { SolverWorker, Stop } from '../ports.ts';

/** A worker that has said nothing for this long has hung. */
const PATIENCE_MS = 20_000;

/** Puts one question at a time to a solver. A new question, or `stop`, drops whatever the last would answer. */
export class Planner {
  readonly searching = signal<Request | undefined>();
  /** While a shortest solution is being looked for, what is known so far. */
  readonly news = signal<ProofProgress | undefined>();
  readonly failure = signal<SolveError | { code: 'no-solver' } | undefined>();
  private readonly latest = new Latest();
  private readonly worker: SolverWorker;
  private stopWaiting: Stop | undefined;

  constructor(private readonly needs: Needs<'newWorker' | 'time'>) {
    this.worker = needs.newWorker();
  }

  async ask(problem: Problem, request: Request, onSolution: (solution: Solution) => void): Promise<void> {
    this.stop();
    const isLatest = this.latest.ask();
    this.searching.value = request;
    this.stopWaiting = this.needs.time.later(() => this.giveUp(), PATIENCE_MS);
    const answer = await this.worker.solve(problem, request).catch(() => undefined);
    if (!isLatest()) return;
    if (!answer) return this.giveUp();
    this.finish();
    if (answer.ok) onSolution(answer.value);
    else this.failure.value = answer.error;
  }

  /** It calls back with each shorter solution, and again with the proved one. That may take hours. */
  async prove(cube: Cube, onSolution: (solution: Solution) => void): Promise<void> {
    this.stop();
    const isLatest = this.latest.ask();
    const onNews = (news: ProofProgress): void => {
      if (!isLatest()) return;
      const isBetter = news.best?.length !== this.news.value?.best?.length;
      this.news.value = news;
      if (isBetter && news.best) onSolution({ steps: inOneStep('optimal', news.best) });
    };
    this.news.value = { fewest: 0 };
    const solution = await this.worker.prove(cube, onNews).catch(() => undefined);
    if (!isLatest()) return;
    if (!solution) return this.giveUp();
    this.finish();
    onSolution(solution);
  }

  stop(): void {
    // A quick search is left to end by itself, which spares making the solver's tables again.
    if (this.news.peek()) this.worker.cancel();
    this.finish();
  }

  private finish(): void {
    this.latest.drop();
    this.stopWaiting?.();
    this.searching.value = undefined;
    this.news.value = undefined;
    this.failure.value = undefined;
  }

  private giveUp(): void {
    this.worker.cancel();
    this.finish();
    this.failure.value = { code: 'no-solver' };
  }
}
