import type { Ports, SolverWorker, Stop } from '../ports.ts';

/** No quick search is silent for this long, even on a slow phone. */
const SILENCE_MS = 20_000;

/** The only way to a solver's worker. One that has gone silent is ended, and the next job starts a new one. */
export class SolverClient {
  private readonly worker: SolverWorker;
  /** Ends each unanswered job with no result. */
  private readonly pending = new Set<() => void>();

  constructor(private readonly ports: Pick<Ports, 'newWorker' | 'time'>) {
    this.worker = ports.newWorker();
  }

  /** Gives nothing if the worker fails, hangs or is cancelled. A long job calls `onProgress` as it goes. */
  ask<Reply>(
    job: (worker: SolverWorker, onProgress: () => void) => Promise<Reply>,
  ): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      const watchdog = this.watchdog();
      const settle = (reply?: Reply): void => {
        watchdog.stop();
        this.pending.delete(settle);
        resolve(reply);
      };
      this.pending.add(settle);
      job(this.worker, () => this.pending.has(settle) && watchdog.reset()).then(settle, () => settle());
    });
  }

  stopFinding(): void {
    void this.ask((worker) => worker.stopFinding());
  }

  cancel(): void {
    this.worker.cancel();
    for (const settle of this.pending) settle();
  }

  /** A proof reports less often the deeper it goes, so a job may also be silent for as long as it has run. */
  private watchdog(): { reset: () => void; stop: Stop } {
    const { time } = this.ports;
    const start = time.now();
    let stopTimer = time.later(() => this.cancel(), SILENCE_MS);
    const reset = (): void => {
      stopTimer();
      stopTimer = time.later(() => this.cancel(), SILENCE_MS + time.now() - start);
    };
    return { reset, stop: () => stopTimer() };
  }
}
