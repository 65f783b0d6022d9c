import { type Remote, wrap } from 'comlink';

/** A worker that starts when it is first needed, and again after a failure. */
export class RestartingWorker<Jobs> {
  private running: { worker: Worker; jobs: Remote<Jobs> } | undefined;
  private readonly waiting = new Set<(error: unknown) => void>();

  constructor(
    private readonly start: () => Worker,
    private readonly onFailure: () => void,
  ) {}

  ask<Reply>(job: (jobs: Remote<Jobs>) => Promise<Reply>): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void job(this.jobs())
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** A worker reads no messages while it is busy, so it is ended. What was asked of it is never answered. */
  cancel(): void {
    this.running?.worker.terminate();
    this.running = undefined;
    this.waiting.clear();
  }

  private jobs(): Remote<Jobs> {
    if (this.running) return this.running.jobs;
    const worker = this.start();
    worker.addEventListener('error', (error) => this.fail(error));
    this.running = { worker, jobs: wrap<Jobs>(worker) };
    return this.running.jobs;
  }

  private fail(error: unknown): void {
    for (const reject of this.waiting) reject(error);
    this.cancel();
    this.onFailure();
  }
}
