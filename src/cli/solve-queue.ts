// How `solve` runs its cubes: many at once in a batch, or one at a time with the optimal solver.
import { availableParallelism } from 'node:os';
import type { SolveTask, Reply } from '../app/services/solve-and-report.ts';
import type { ProofProgress, Request } from '../solve/solver.ts';
import { PROOF_TEXT } from '../text/en/solve.ts';
import type { Language } from '../text/language.ts';
import { proofInWords } from '../text/solution.ts';
import { INTERRUPTED, showProgress, warn } from './output.ts';
import { BatchSolver } from './threads/batch-solver.ts';

import type { Prover } from './threads/prover.ts';

export interface SolveQueue {
  /** How many more cubes may be submitted while one is still unanswered. */
  readonly capacity: number;
  /** Ctrl+C has been pressed. */
  readonly isStopped?: boolean;
  ask(task: SolveTask): Promise<{ reply: Promise<Reply> }>;
  end(): void;
}

export async function solveQueueFor(
  options: Request & { threads?: number; lang: Language },
): Promise<SolveQueue> {
  const { method, lang, threads = availableParallelism() } = options;
  if (method === 'optimal')
    return new OptimalQueue(new (await import('./threads/prover.ts')).Prover(threads), lang);
  return new BatchSolver(threads, (tables) => showProgress(proofInWords({ fewest: 0, tables }, lang)));
}

/** One cube at a time, with its progress on a terminal. Ctrl+C gives the best so far. */
class OptimalQueue implements SolveQueue {
  readonly capacity = 0;
  private readonly stopping = new AbortController();
  private fewest = 0;
  private isSearching = false;

  constructor(
    private readonly prover: Prover,
    private readonly language: Language,
  ) {
    process.once('SIGINT', () => this.interrupt());
  }

  get isStopped(): boolean {
    return this.stopping.signal.aborted;
  }

  async ask(task: SolveTask): Promise<{ reply: Promise<Reply> }> {
    this.isSearching = true;
    const reply = await this.prover.answer(task, (progress) => this.show(progress), this.stopping.signal);
    this.isSearching = false;

    showProgress('');
    if (reply.ok && !reply.value.shortest) warn(PROOF_TEXT[this.language].unproved(this.fewest));
    return { reply: Promise.resolve(reply) };
  }

  end(): void {
    this.prover.end();
  }

  private interrupt(): void {
    if (!this.isSearching) process.exit(INTERRUPTED);
    this.stopping.abort();
  }

  private show(progress: ProofProgress): void {
    this.fewest = progress.fewest;
    showProgress(proofInWords(progress, this.language));
  }
}
