import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import {
  findAndReportWith,
  type FindReply,
  type FindTask,
  type FindWatch,
} from '../../app/services/find-and-report.ts';
import { type Job, runJob } from '../../solve/find/job.ts';
import { newThread, type Thread } from './new-thread.ts';

/** How long the main thread may work before it looks for Ctrl+C or an abort. */
const BUSY_MS = 20;

const now = (): number => performance.now();

/** `find` on several threads, which start only when a search is large enough to need them. */
export class Finder {
  private readonly threads: Thread[];
  private pausedAt = now();

  constructor(count = availableParallelism()) {
    this.threads = count > 1 ? Array.from({ length: count }, newThread) : [];
  }

  answer(task: FindTask, watch: FindWatch): Promise<FindReply> {
    const threads = this.threads.map((thread) => (job: Job) => thread.ask((jobs) => jobs.runJob(job)));
    return findAndReportWith({ local: (job) => this.runHere(job), threads }, task, now, watch);
  }

  end(): void {
    for (const thread of this.threads) thread.cancel();
  }

  private async runHere(job: Job): Promise<number[][]> {
    const paths = runJob(job);
    if (now() - this.pausedAt > BUSY_MS) {
      await setImmediate();
      this.pausedAt = now();
    }
    return paths;
  }
}
