// The two ways in which `solve` has its cubes answered.
import { availableParallelism } from 'node:os';
import type { Order, Reply } from '../app/services/solve-and-report.ts';
import type { News, Request } from '../solve/solver.ts';
import { PROOF_TEXT } from '../text/en/solve.ts';
import type { Language } from '../text/language.ts';
import { newsInWords } from '../text/solution.ts';
import { showProgress, warn } from './output.ts';
import { BatchSolver } from './threads/batch-solver.ts';

import type { Prover } from './threads/prover.ts';

export const INTERRUPTED = 130;

export interface Answerer {
  /** How many more cubes may be asked while one is not answered. */
  readonly room: number;
  /** Ctrl+C has been pressed. */
  readonly isStopped?: boolean;
  ask(order: Order): Promise<{ reply: Promise<Reply> }>;
  end(): void;
}

export async function answererFor(
  options: Request & { threads?: number; lang: Language },
): Promise<Answerer> {
  const { method, lang, threads = availableParallelism() } = options;
  if (method === 'optimal')
    return new Proving(new (await import('./threads/prover.ts')).Prover(threads), lang);
  return new BatchSolver(threads, (tables) => showProgress(newsInWords({ fewest: 0, tables }, lang)));
}

/** One cube at a time, with its progress on a terminal. Ctrl+C gives the best so far. */
class Proving implements Answerer {
  readonly room = 0;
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

  async ask(order: Order): Promise<{ reply: Promise<Reply> }> {
    this.isSearching = true;
    const reply = await this.prover.answer(order, (news) => this.show(news), this.stopping.signal);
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

  private show(news: News): void {
    this.fewest = news.fewest;
    showProgress(newsInWords(news, this.language));
  }
}
