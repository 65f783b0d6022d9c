import { type Signal, signal } from '@preact/signals-core';
import { isByHand } from '../../timeline/attempt.ts';
import {
  canRedo,
  canUndo,
  type History,
  type HistoryStep,
  redone,
  seekTo,
  undone,
} from '../../timeline/history.ts';
import { poseAt } from '../../timeline/pose.ts';
import { moveAt } from '../../timeline/recording.ts';
import { momentOf } from '../../timeline/timeline.ts';
import type { Time } from '../ports.ts';
import type { Change } from './change.ts';
import type { TurnQueue } from './queue.ts';

/** A longer seek shows its end at once. */
const LONGEST_ANIMATED_SEEK = 3;

/** Goes back and forth in a game's history, and adds nothing to it: Undo, Redo, playback and the scrubber. */
export class Seeker {
  /** Where the scrubber is being held. */
  readonly scrubbed = signal<number | undefined>();

  constructor(
    private readonly history: Signal<History>,
    private readonly queue: TurnQueue,
    private readonly ports: { readonly time: Time; readonly turnMs: () => number },
    private readonly report: (change: Change) => void,
  ) {}

  private get cursor(): number {
    return this.history.value.present.cursor;
  }

  undo(moves = 1): void {
    if (moves > 1) this.seek(this.cursor - moves + 1);
    if (canUndo(this.history.value)) this.show(undone(this.history.value, this.ports.time.now()));
  }

  redo(moves = 1): void {
    if (canRedo(this.history.value)) this.show(redone(this.history.value, this.ports.time.now()));
    if (moves > 1) this.seek(this.cursor + moves - 1);
  }

  /** `ms` replaces the usual time of a turn, where turns are animated. */
  seek(index: number, ms?: number): void {
    const step = seekTo(this.history.value, index);
    if (step.turns?.length === 0) this.queue.letGo(this.ports.turnMs());
    else this.show(step, ms);
  }

  scrub(position: number | undefined): void {
    const held = this.scrubbed.value;
    this.scrubbed.value = undefined;
    if (position === undefined) return this.seek(Math.round(held ?? this.cursor));
    this.seek(Math.floor(position), 0);
    this.queue.hold(poseAt(this.history.value.present.recording, position).partMove);
    this.scrubbed.value = position;
  }

  private show({ history, turns }: HistoryStep, ms?: number): void {
    const { recording, cursor } = history.present;
    const last = cursor > this.cursor ? moveAt(recording, cursor - 1) : undefined;
    const usualMs = this.ports.turnMs();
    this.history.value = history;
    if (!turns || turns.length > LONGEST_ANIMATED_SEEK) this.queue.jump(momentOf(history.present).cube);
    else this.queue.push(turns, usualMs === 0 ? 0 : (ms ?? usualMs));
    const solves = last !== undefined && last.solves && !isByHand(last.source);
    this.report(
      turns ? { type: 'stepped', moves: turns, made: turns, solves } : { type: 'opened', by: 'history' },
    );
  }
}
