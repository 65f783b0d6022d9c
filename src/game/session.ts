import { batch, computed, signal } from '@preact/signals-core';
import { SOLVED } from '../cube/cube.ts';
import { countOf } from '../cube/metrics.ts';
import type { Move } from '../cube/move.ts';
import type { Sequence } from '../notation/parse.ts';
import { elapsedMs, running, stopped, UNSTARTED } from './clock.ts';
import type { History } from './history.ts';
import type { TurnQueue } from './queue.ts';
import { Timeline } from './timeline.ts';

export type GameEvent =
  | { type: 'played' | 'stepped'; moves: readonly Move[] }
  | { type: 'opened'; by: Opener }
  | { type: 'congratulation'; count: number; ms: number };

export type Opener = 'scramble' | 'reset' | 'history';

export interface Surroundings {
  readonly now: () => number;
  /** The time of a quarter turn; 0 shows moves at once. */
  readonly turnMs: () => number;
}

const SCRAMBLE_MS = 2000;
export const MOST_TIMELINES = 50;

/** The game on the page. Every command changes the history at once, and the queue catches up. */
export class Session {
  // The history changes in place, for speed; a new wrapper tells its readers.
  private readonly revision;
  private readonly listeners = new Set<(event: GameEvent) => void>();
  readonly attempt = computed(() => this.timeline.attempt());

  constructor(
    private readonly past: History,
    readonly queue: TurnQueue,
    private readonly world: Surroundings,
  ) {
    this.revision = signal({ history: past });
  }

  /** Reading it subscribes to every change. */
  get history(): History {
    return this.revision.value.history;
  }

  get timeline(): Timeline {
    return this.history.current;
  }

  elapsedMs(): number {
    return elapsedMs(this.timeline.clock, this.world.now());
  }

  listen(listener: (event: GameEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The person's own moves. */
  play(sequence: Sequence): void {
    const { moves } = sequence;
    if (moves.length === 0) return;
    if (moves.some(countOf)) this.startClock();
    const solving = this.past.write(sequence, true);
    if (solving) this.setClockRunning(false);
    this.queue.push(this.past.current.seek(Infinity), this.world.turnMs());
    this.changed({ type: 'played', moves });
    if (!solving) return;
    const event = { type: 'congratulation', count: this.attempt.value.count, ms: this.elapsedMs() } as const;
    this.queue.afterwards(() => this.changed(event));
  }

  scramble(moves: readonly Move[]): void {
    this.enter(new Timeline(SOLVED, moves));
    this.queue.jump(SOLVED);
    this.queue.push(moves, this.world.turnMs() && SCRAMBLE_MS / moves.length);
    this.changed({ type: 'opened', by: 'scramble' });
  }

  open(timeline: Timeline, by: Opener): void {
    this.enter(timeline);
    this.queue.jump(timeline.cube);
    this.changed({ type: 'opened', by });
  }

  reset(): void {
    this.open(new Timeline(), 'reset');
  }

  undo(): void {
    if (this.past.canUndo) this.travel(() => this.past.undo());
  }

  redo(): void {
    if (this.past.canRedo) this.travel(() => this.past.redo());
  }

  /** Gives a way to go on. */
  pauseClock(): () => void {
    const timeline = this.past.current;
    const ran = timeline.clock.since !== undefined;
    this.setClockRunning(false);
    return () => this.setClockRunning(ran && timeline === this.past.current);
  }

  private setClockRunning(runs: boolean): void {
    const timeline = this.past.current;
    timeline.clock = (runs ? running : stopped)(timeline.clock, this.world.now());
    this.touch();
  }

  private startClock(): void {
    if (this.attempt.value.over) this.past.current.clock = UNSTARTED;
    this.setClockRunning(true);
  }

  private enter(timeline: Timeline): void {
    this.setClockRunning(false);
    this.past.open(timeline);
    this.past.trim(MOST_TIMELINES);
  }

  private travel(step: () => Move[]): void {
    const left = this.past.current;
    const moves = step();
    const crossed = this.past.current !== left;
    if (crossed || this.past.current.attempt().over) left.clock = stopped(left.clock, this.world.now());
    if (crossed) this.queue.jump(this.past.current.cube);
    else this.queue.push(moves, this.world.turnMs());
    this.changed(crossed ? { type: 'opened', by: 'history' } : { type: 'stepped', moves });
  }

  private touch(): void {
    this.revision.value = { history: this.past };
  }

  private changed(event: GameEvent): void {
    batch(() => {
      this.touch();
      for (const listener of this.listeners) listener(event);
    });
  }
}
