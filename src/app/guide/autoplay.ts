import { effect, signal } from '@preact/signals-core';
import type { Needs } from '../context.ts';
import type { Stop } from '../ports.ts';

/** The pace of moves that are watched rather than copied. */
const WATCHING_MS = 700;

/** Takes step after step by the clock, until a step says that it was the last, or nobody can be watching. */
export class Autoplay {
  readonly playing = signal(false);
  private stopWaiting: Stop | undefined;

  constructor(private readonly needs: Needs<'time' | 'device'>) {
    effect(() => {
      if (needs.device.hidden.value) this.stop();
    });
  }

  /** `step` says whether there are more. */
  start(step: () => boolean, stepMs = (): number => WATCHING_MS, firstAfterMs = 0): void {
    this.stop();
    this.playing.value = true;
    this.stopWaiting = this.needs.time.later(() => {
      if (step()) this.start(step, stepMs, stepMs());
      else this.stop();
    }, firstAfterMs);
  }

  stop(): void {
    this.stopWaiting?.();
    this.playing.value = false;
  }
}
