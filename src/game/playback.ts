import { signal } from '@preact/signals-core';
import type { Session } from './session.ts';

/** Calls back after a time, and gives a way to cancel. */
export type Later = (callback: () => void, ms: number) => () => void;

const STEP_MS = 560;
/** The rest of a step is a pause, which sets one move apart from the next. */
const TURNING_SHARE = 0.66;

/** Moves the timeline's cursor by the clock or by the scrubber. Anything else that happens stops it. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** Where the scrubber is being held, between two moves. */
  readonly scrubbed = signal<number | undefined>();
  private cancel: (() => void) | undefined;

  constructor(
    private readonly session: Session,
    private readonly later: Later,
  ) {
    session.listen(({ type }) => {
      if (type !== 'solved' && type !== 'congratulation') this.pause();
    });
  }

  /** At the end, it plays from the start. */
  play(): void {
    const { cursor, moves } = this.session.timeline;
    if (cursor < moves.length) return this.step();
    this.session.seek(0, 0);
    this.schedule(STEP_MS / 2);
  }

  pause(): void {
    this.cancel?.();
    this.playing.value = false;
  }

  scrub(position: number): void {
    const whole = Math.floor(position);
    const next = this.session.timeline.moves.at(whole);
    this.session.seek(whole, 0);
    if (next && position > whole)
      this.session.hold({ ...next, turns: (next.turns % 4) * (position - whole) });
    this.scrubbed.value = position;
  }

  /** The scrubber is let go, and settles on the nearest move. */
  settle(): void {
    const nearest = Math.round(this.scrubbed.value ?? this.session.timeline.cursor);
    this.scrubbed.value = undefined;
    if (nearest === this.session.timeline.cursor) this.session.letGo();
    else this.session.seek(nearest);
  }

  private step(): void {
    const { cursor, times } = this.session.timeline;
    const ms =
      (times && cursor + 1 < times.length ? times[cursor + 1] - times[cursor] : STEP_MS) / this.speed.value;
    this.session.seek(cursor + 1, Math.min(ms, STEP_MS / this.speed.value) * TURNING_SHARE);
    this.schedule(ms);
  }

  private schedule(ms: number): void {
    const { cursor, moves } = this.session.timeline;
    this.playing.value = cursor < moves.length;
    if (this.playing.value) this.cancel = this.later(() => this.step(), ms);
  }
}
