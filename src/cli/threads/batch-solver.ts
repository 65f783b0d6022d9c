import { type Order, type Reply, solveAndReport } from '../../app/services/solve-and-report.ts';
import { cached, cachedOrMade } from '../../solve/coordinates/cache.ts';
import { DEEP_FILTERS, useDeepFilters } from '../../solve/two-phase/tables.ts';
import { fileCache } from './file-cache.ts';
import type { Thread } from './threads.ts';

interface Waiting {
  readonly order: Order;
  readonly resolve: (reply: Reply) => void;
  readonly reject: (error: unknown) => void;
}

/** Threads, and the deep filters, are had once the batch has taken about as long as having them does. */
const THREADS_AFTER_MS = 60;
const DEEP_FILTERS_AFTER_MS = 2500;
/** Cubes go to a thread several at a time, so that messages cost next to nothing. */
const LONGEST_SHARE = 16;

/** Solves cubes on this thread at first, and on others when there turn out to be many. */
export class BatchSolver {
  private threads: Thread[] = [];
  private idle: Thread[] = [];
  private readonly queue: Waiting[] = [];
  private deep: ArrayBufferLike | undefined;
  /** Spent solving, but for the first cube, which makes the tables. */
  private spentMs: number | undefined;

  constructor(
    private readonly count: number,
    private readonly onTables: (share: number) => void,
  ) {}

  /** How many cubes may be asked before the first of them is answered. */
  get room(): number {
    return this.threads.length * LONGEST_SHARE * 8;
  }

  /** The reply is in a box, so that waiting for its turn to be asked is not waiting for it. */
  async ask(order: Order): Promise<{ reply: Promise<Reply> }> {
    if (order.request.method === 'two-phase') await this.deepen();
    if (this.threads.length === 0 && this.count > 1 && (this.spentMs ?? 0) > THREADS_AFTER_MS)
      await this.spread();
    if (this.threads.length === 0) return { reply: Promise.resolve(this.solveHere(order)) };
    const reply = new Promise<Reply>((resolve, reject) => this.queue.push({ order, resolve, reject }));
    this.deal();
    return { reply };
  }

  end(): void {
    for (const thread of this.threads) thread.cancel();
  }

  private solveHere(order: Order): Reply {
    const start = performance.now();
    const reply = solveAndReport(order, () => performance.now());
    this.spentMs = this.spentMs === undefined ? 0 : this.spentMs + performance.now() - start;
    return reply;
  }

  private async deepen(): Promise<void> {
    if (this.deep) return;
    if (this.spentMs === undefined) this.deep = await cached(DEEP_FILTERS, fileCache);
    else if (this.spentMs > DEEP_FILTERS_AFTER_MS)
      this.deep = await cachedOrMade(DEEP_FILTERS, fileCache, this.onTables);
    if (this.deep && this.threads.length === 0) useDeepFilters(this.deep);
    await this.share();
  }

  private async spread(): Promise<void> {
    const { newThread } = await import('./threads.ts');
    this.threads = Array.from({ length: this.count }, newThread);
    this.idle = [...this.threads];
    await this.share();
  }

  private async share(): Promise<void> {
    const { deep } = this;
    if (deep)
      await Promise.all(this.threads.map((thread) => thread.ask((jobs) => jobs.useDeepFilters(deep))));
  }

  private deal(): void {
    const thread = this.queue.length > 0 ? this.idle.pop() : undefined;
    if (!thread) return;
    const size = this.queue[0].order.request.time
      ? 1
      : Math.min(LONGEST_SHARE, Math.ceil(this.queue.length / this.count));
    const share = this.queue.splice(0, size);
    this.work(thread, share).catch((error: unknown) => share.forEach(({ reject }) => reject(error)));
  }

  private async work(thread: Thread, share: readonly Waiting[]): Promise<void> {
    const start = performance.now();
    const replies = await thread.ask((jobs) => jobs.report(share.map(({ order }) => order)));
    this.spentMs = (this.spentMs ?? 0) + (performance.now() - start) / this.count;
    this.idle.push(thread);
    this.deal();
    share.forEach(({ resolve }, at) => resolve(replies[at]));
  }
}
