import { signal } from '@preact/signals-core';
import type { Stop, Time } from '../ports.ts';

/** Takes step after step by the clock, until a step says that it was the last. */
export class Autoplay {
  readonly playing = signal(false);
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly time: Time,
    private readonly stepMs: () => number,
  ) {}

  /** `step` says whether there are more. */
  start(step: () => boolean, firstAfterMs = 0): void {
    this.stop();
    this.playing.value = true;
    this.stopWaiting = this.time.later(() => {
      if (step()) this.start(step, this.stepMs());
      else this.stop();
    }, firstAfterMs);
  }

  stop(): void {
    this.stopWaiting?.();
    this.playing.value = false;
  }
}
