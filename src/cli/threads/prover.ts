import { availableParallelism } from 'node:os';
import { type SolveTask, problemOf, type Reply, replyTo } from '../../app/services/solve-and-report.ts';
import { withinLength } from '../../app/services/solve-within-limits.ts';
import type { Cube } from '../../cube/cube.ts';
import { success } from '../../cube/result.ts';
import { SolverPool, Proof } from '../../solve/optimal/proof.ts';
import type { OnProgress, Solution } from '../../solve/solver.ts';
import { solverThreadOf } from '../../app/services/remote-thread.ts';
import { newThread, type Thread } from './new-thread.ts';

/** Beyond this a timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The optimal solver on several threads, with its tables in the cache. */
export class Prover {
  private readonly threads: Thread[];
  private readonly pool: SolverPool;

  constructor(count = availableParallelism()) {
    this.threads = Array.from({ length: count + 1 }, newThread);
    const [twoPhase, ...searchers] = this.threads.map(solverThreadOf);
    this.pool = new SolverPool(searchers, twoPhase);
  }

  /** The signal, like the task's time limit, ends the search with the best solution so far. */
  async answer(task: SolveTask, onProgress: OnProgress, signal?: AbortSignal): Promise<Reply> {
    const problem = problemOf(task);
    if (!problem.ok) return problem;
    const solution = await this.prove(problem.value.cube, task.request.time, onProgress, signal);
    return replyTo(withinLength(success(solution), task.request), problem.value, task);
  }

  prove(
    cube: Cube,
    time: number | undefined,
    onProgress: OnProgress,
    signal?: AbortSignal,
  ): Promise<Solution> {
    this.threads.slice(1).forEach((thread) => thread.jobs());
    const proof = new Proof(cube, this.pool, onProgress);
    const stop = (): void => proof.stop();
    const timer = time === undefined ? undefined : setTimeout(stop, Math.min(time, LONGEST_TIMER_MS));
    if (timer) proof.startTwoPhase();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    return proof.solution.finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    });
  }

  end(): void {
    for (const thread of this.threads) thread.cancel();
  }
}
