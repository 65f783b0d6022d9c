import { signal } from '@preact/signals-core';
import type { Move } from '../../cube/move.ts';
import { inOneStep, type Problem, type Request, type Solution, type SolveError } from '../../solve/solver.ts';
import type { Needs } from '../context.ts';
import { Latest } from '../latest.ts';
import type { SolverWorker, Stop } from '../ports.ts';

/** A worker that has said nothing for this long after its time was up has hung. */
const PATIENCE_MS = 20_000;

/** Puts one question at a time to a solver. A new question, or `stop`, drops whatever the last would answer. */
export class Planner {
  readonly searching = signal<Request | undefined>();
  readonly failure = signal<SolveError | { code: 'no-solver' } | undefined>();
  private readonly latest = new Latest();
  private readonly worker: SolverWorker;
  private stopWaiting: Stop | undefined;

  constructor(private readonly needs: Needs<'newWorker' | 'time'>) {
    this.worker = needs.newWorker();
  }

  /** A search with a `time` calls back with each shorter solution, and again with the last. */
  async ask(problem: Problem, request: Request, onSolution: (solution: Solution) => void): Promise<void> {
    this.stop();
    const isLatest = this.latest.ask();
    const onFound = (moves: Move[]): void => {
      if (isLatest() && request.time) onSolution({ steps: inOneStep('two-phase', moves) });
    };
    this.searching.value = request;
    this.stopWaiting = this.needs.time.later(() => this.giveUp(), (request.time ?? 0) + PATIENCE_MS);
    const answer = await this.worker.solve(problem, request, onFound).catch(() => undefined);
    if (!isLatest()) return;
    if (!answer) return this.giveUp();
    this.finish();
    if (answer.ok) onSolution(answer.value);
    else this.failure.value = answer.error;
  }

  stop(): void {
    // A quick search is left to end by itself, which spares making the solver's tables again.
    if (this.searching.peek()?.time) this.worker.cancel();
    this.finish();
  }

  private finish(): void {
    this.latest.drop();
    this.stopWaiting?.();
    this.searching.value = undefined;
    this.failure.value = undefined;
  }

  private giveUp(): void {
    this.worker.cancel();
    this.finish();
    this.failure.value = { code: 'no-solver' };
  }
}
