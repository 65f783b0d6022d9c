import { type ReadonlySignal, signal } from '@preact/signals-core';
import { STEP_MS, TURNING_SHARE } from '../../timeline/pace.ts';
import { moveAt } from '../../timeline/recording.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Stop, Time } from '../ports.ts';

/** Moves a timeline's cursor by the clock. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal(1);
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly timeline: ReadonlySignal<Timeline>,
    private readonly time: Time,
    private readonly seek: (index: number, turnMs: number) => void,
  ) {}

  /** At the end, it plays from the start. */
  play(): void {
    const { cursor, recording } = this.timeline.value;
    if (cursor < recording.length) return this.step();
    this.seek(0, 0);
    this.schedule(STEP_MS / 2);
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
  }

  pause(): void {
    this.stopWaiting?.();
    this.playing.value = false;
  }

  private step(): void {
    const { cursor, recording } = this.timeline.value;
    const move = moveAt(recording, cursor);
    const next = moveAt(recording, cursor + 1);
    // A timed solve is replayed at its own pace.
    const ms = move && next?.source === 'replay' ? next.ms - move.ms : STEP_MS;
    this.seek(cursor + 1, (Math.min(ms, STEP_MS) * TURNING_SHARE) / this.speed.value);
    this.schedule(ms / this.speed.value);
  }

  private schedule(ms: number): void {
    const { cursor, recording } = this.timeline.value;
    this.playing.value = cursor < recording.length;
    if (this.playing.value) this.stopWaiting = this.time.later(() => this.step(), ms);
  }
}
