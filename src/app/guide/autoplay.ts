import { effect, signal } from '@preact/signals-core';
import type { Needs } from '../context.ts';
import type { Stop } from '../ports.ts';

/** Takes step after step by the clock, until a step says that it was the last, or nobody can be watching. */
export class Autoplay {
  readonly playing = signal(false);
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly needs: Needs<'time' | 'device'>,
    private readonly stepMs: () => number,
  ) {
    effect(() => {
      if (needs.device.hidden.value) this.stop();
    });
  }

  /** `step` says whether there are more. */
  start(step: () => boolean, firstAfterMs = 0): void {
    this.stop();
    this.playing.value = true;
    this.stopWaiting = this.needs.time.later(() => {
      if (step()) this.start(step, this.stepMs());
      else this.stop();
    }, firstAfterMs);
  }

  stop(): void {
    this.stopWaiting?.();
    this.playing.value = false;
  }
}
