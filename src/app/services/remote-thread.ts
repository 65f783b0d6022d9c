import { proxy, type Remote } from 'comlink';
import type { SolverThread } from '../../solve/optimal/proof.ts';

/** Starts a thread, which calls `onError` if it fails. */
type Start<Jobs> = (onError: (error: unknown) => void) => { jobs: Remote<Jobs>; end: () => void };

/** A thread that starts when it is first needed, and again after a failure. */
export class RemoteThread<Jobs> {
  private running: ReturnType<Start<Jobs>> | undefined;
  private readonly waiting = new Set<(error: unknown) => void>();

  constructor(private readonly start: Start<Jobs>) {}

  ask<Reply>(job: (jobs: Remote<Jobs>) => Promise<Reply>): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void job(this.jobs())
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** A busy thread reads no messages, so it is terminated. Pending calls never settle. */
  cancel(): void {
    this.running?.end();
    this.running = undefined;
    this.waiting.clear();
  }

  jobs(): Remote<Jobs> {
    this.running ??= this.start((error) => this.fail(error));
    return this.running.jobs;
  }

  private fail(error: unknown): void {
    for (const reject of this.waiting) reject(error);
    this.cancel();
  }
}

export function solverThreadOf<Jobs extends SolverThread>(thread: RemoteThread<Jobs>): SolverThread {
  const ask = <Reply>(job: (jobs: SolverThread) => Promise<Reply>): Promise<Reply> =>
    thread.ask((jobs) => job(jobs as SolverThread));
  return {
    solve: (problem, request, onFound) =>
      ask((jobs) => jobs.solve(problem, request, onFound && proxy(onFound))),
    loadTables: (onProgress) => ask((jobs) => jobs.loadTables(proxy(onProgress))),
    useTables: (tables) => ask((jobs) => jobs.useTables(tables)),
    find: (part) => ask((jobs) => jobs.find(part)),
  };
}
