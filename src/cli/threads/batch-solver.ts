import { type SolveTask, type Reply, solveAndReport } from '../../app/services/solve-and-report.ts';
import { cached, cachedOrBuilt } from '../../solve/coordinates/cache.ts';
import { DEEP_FILTERS, useDeepFilters } from '../../solve/two-phase/tables.ts';
import { fileCache } from './file-cache.ts';
import type { Thread } from './new-thread.ts';

interface Waiting {
  readonly task: SolveTask;
  readonly resolve: (reply: Reply) => void;
  readonly reject: (error: unknown) => void;
}

/** Threads are started, and the deep filters built, once the batch has run about as long as that takes. */
const THREADS_AFTER_MS = 60;
const DEEP_FILTERS_AFTER_MS = 2500;
/** Cubes go to a thread several at a time, so that messages cost next to nothing. */
const LONGEST_CHUNK = 16;

/** Solves cubes on this thread at first, and on others when there turn out to be many. */
export class BatchSolver {
  private threads: Thread[] = [];
  private idle: Thread[] = [];
  private readonly queue: Waiting[] = [];
  private deep: ArrayBufferLike | undefined;
  /** Time spent solving. The first cube is left out, since it builds the tables. */
  private spentMs: number | undefined;

  constructor(
    private readonly count: number,
    private readonly onTables: (share: number) => void,
  ) {}

  /** How many cubes may be asked before the first of them is answered. */
  get capacity(): number {
    return this.threads.length * LONGEST_CHUNK * 8;
  }

  /** The reply is wrapped in an object, so that awaiting the submission does not also await the solution. */
  async ask(task: SolveTask): Promise<{ reply: Promise<Reply> }> {
    if (task.request.method === 'two-phase') await this.loadDeepFilters();
    if (this.threads.length === 0 && this.count > 1 && (this.spentMs ?? 0) > THREADS_AFTER_MS)
      await this.startThreads();
    if (this.threads.length === 0) return { reply: Promise.resolve(this.solveHere(task)) };
    const reply = new Promise<Reply>((resolve, reject) => this.queue.push({ task, resolve, reject }));
    this.dispatch();
    return { reply };
  }

  end(): void {
    for (const thread of this.threads) thread.cancel();
  }

  private solveHere(task: SolveTask): Reply {
    const start = performance.now();
    const reply = solveAndReport(task, () => performance.now());
    this.spentMs = this.spentMs === undefined ? 0 : this.spentMs + performance.now() - start;
    return reply;
  }

  private async loadDeepFilters(): Promise<void> {
    if (this.deep) return;
    if (this.spentMs === undefined) this.deep = await cached(DEEP_FILTERS, fileCache);
    else if (this.spentMs > DEEP_FILTERS_AFTER_MS)
      this.deep = await cachedOrBuilt(DEEP_FILTERS, fileCache, this.onTables);
    if (this.deep && this.threads.length === 0) useDeepFilters(this.deep);
    await this.sendDeepFilters();
  }

  private async startThreads(): Promise<void> {
    const { newThread } = await import('./new-thread.ts');
    this.threads = Array.from({ length: this.count }, newThread);
    this.idle = [...this.threads];
    await this.sendDeepFilters();
  }

  private async sendDeepFilters(): Promise<void> {
    const { deep } = this;
    if (deep)
      await Promise.all(this.threads.map((thread) => thread.ask((jobs) => jobs.useDeepFilters(deep))));
  }

  private dispatch(): void {
    const thread = this.queue.length > 0 ? this.idle.pop() : undefined;
    if (!thread) return;
    const size = this.queue[0].task.request.time
      ? 1
      : Math.min(LONGEST_CHUNK, Math.ceil(this.queue.length / this.count));
    const chunk = this.queue.splice(0, size);
    this.work(thread, chunk).catch((error: unknown) => chunk.forEach(({ reject }) => reject(error)));
  }

  private async work(thread: Thread, chunk: readonly Waiting[]): Promise<void> {
    const start = performance.now();
    const replies = await thread.ask((jobs) => jobs.report(chunk.map(({ task }) => task)));
    this.spentMs = (this.spentMs ?? 0) + (performance.now() - start) / this.count;
    this.idle.push(thread);
    this.dispatch();
    chunk.forEach(({ resolve }, at) => resolve(replies[at]));
  }
}
