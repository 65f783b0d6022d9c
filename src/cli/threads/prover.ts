import { availableParallelism } from 'node:os';
import { type Order, problemOf, type Reply, replyTo } from '../../app/services/solve-and-report.ts';
import { withinLength } from '../../app/services/solvers.ts';
import { success } from '../../cube/result.ts';
import { Crew, Proof } from '../../solve/optimal/proof.ts';
import type { News } from '../../solve/solver.ts';
import { handOf } from '../../app/services/remote-thread.ts';
import { newThread, type Thread } from './threads.ts';

/** Beyond this a timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The optimal solver on several threads, with its tables in the cache. */
export class Prover {
  private readonly threads: Thread[];
  private readonly crew: Crew;

  constructor(count = availableParallelism()) {
    this.threads = Array.from({ length: count + 1 }, newThread);
    const [quick, ...searchers] = this.threads.map(handOf);
    this.crew = new Crew(searchers, quick);
  }

  /** The signal, like the order's time, ends it with the best so far. */
  async answer(order: Order, onNews: (news: News) => void, signal?: AbortSignal): Promise<Reply> {
    const problem = problemOf(order);
    if (!problem.ok) return problem;
    const { time } = order.request;
    this.threads.slice(1).forEach((thread) => thread.jobs());
    const proof = new Proof(problem.value.cube, this.crew, onNews);
    const stop = (): void => proof.stop();
    const timer = time === undefined ? undefined : setTimeout(stop, Math.min(time, LONGEST_TIMER_MS));
    if (timer) proof.wantBest();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    const solution = await proof.solution.finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    });
    return replyTo(withinLength(success(solution), order.request), problem.value, order);
  }

  end(): void {
    for (const thread of this.threads) thread.cancel();
  }
}
