import { batch, computed, signal } from '@preact/signals-core';
import { SOLVED } from '../cube/cube.ts';
import { countOf } from '../cube/metrics.ts';
import type { Move } from '../cube/move.ts';
import type { Sequence } from '../notation/parse.ts';
import { elapsedMs, running, stopped, UNSTARTED } from './clock.ts';
import { Gate } from './gate.ts';
import type { History } from './history.ts';
import type { TurnQueue } from './queue.ts';
import { SOLVING, Timeline } from './timeline.ts';

export type GameEvent =
  | { type: 'played'; moves: readonly Move[]; at: number }
  | { type: 'stepped'; moves: readonly Move[] }
  | { type: 'opened'; by: Opener }
  | { type: 'congratulation'; count: number; ms: number }
  | { type: 'solved' | 'held' | 'full' | 'offered' };

export type Opener = 'scramble' | 'reset' | 'history' | 'link' | 'entered';

export interface Surroundings {
  readonly now: () => number;
  /** The time of a quarter turn; 0 shows moves at once. */
  readonly turnMs: () => number;
}

const SCRAMBLE_MS = 2100;
const MOST_TIMELINES = 50;
/** A longer seek shows its end at once. */
const LONGEST_ANIMATED_SEEK = 3;

/** The game on the page. Every command changes the history at once, and the queue catches up. */
export class Session {
  // The history changes in place, for speed; a new wrapper tells its readers.
  private readonly revision;
  private readonly listeners = new Set<(event: GameEvent) => void>();
  private readonly gate = new Gate();
  readonly busy = computed(() => this.gate.closed.value || this.queue.turning.value);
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

  /** The person's own moves, made at the time of their input. Says whether there was room for them. */
  play(sequence: Sequence, at = this.world.now()): boolean {
    return sequence.moves.length === 0 || (this.gate.pass(() => this.playNow(sequence, at)) ?? true);
  }

  /** Puts a solver's or the tutor's moves after the cursor, to be played back uncounted. */
  offer(sequence: Sequence): void {
    if (!this.checkRoom(sequence.moves)) return;
    this.past.write(sequence, false);
    this.changed({ type: 'offered' });
  }

  /** Runs a command once any scramble that was asked for before it has arrived. */
  inTurn(command: () => void): void {
    this.gate.pass(command);
  }

  /** Whatever is done before a promised scramble arrives is done after it. */
  scramble(moves: readonly Move[] | Promise<readonly Move[]>): void {
    this.gate.pass(() =>
      moves instanceof Promise
        ? this.gate.awaitValue(moves, (arrived) => this.scrambleNow(arrived))
        : this.scrambleNow(moves),
    );
  }

  open(timeline: Timeline, by: Opener): void {
    this.gate.pass(() => {
      this.enter(timeline);
      this.queue.jump(timeline.cube);
      this.changed({ type: 'opened', by });
    });
  }

  reset(): void {
    this.open(new Timeline(), 'reset');
  }

  undo(): void {
    this.gate.pass(() => this.past.canUndo && this.travel(() => this.past.undo()));
  }

  redo(): void {
    this.gate.pass(() => this.past.canRedo && this.travel(() => this.past.redo()));
  }

  /** Goes to the cube after so many moves. `ms` replaces the usual time of a turn, where turns are animated. */
  seek(index: number, ms?: number): void {
    this.gate.pass(() => this.travel(() => this.past.current.seek(index), ms));
  }

  /** Shows layers part-way round. The timeline is untouched. */
  hold(twist: Move): void {
    this.queue.hold(twist);
    for (const listener of this.listeners) listener({ type: 'held' });
  }

  /** Lets layers that are being held fall back. */
  letGo(): void {
    const held = this.queue.turning.peek() ? undefined : this.queue.twist.peek();
    if (held) this.queue.push([{ ...held, turns: 0 }], this.world.turnMs());
  }

  /** Gives a way to go on. */
  pauseClock(): () => void {
    const timeline = this.past.current;
    const ran = timeline.clock.since !== undefined;
    this.setClockRunning(false);
    return () => this.setClockRunning(ran && timeline === this.past.current);
  }

  private playNow(sequence: Sequence, at: number): boolean {
    const { moves } = sequence;
    if (!this.checkRoom(moves)) return false;
    if (moves.some(countOf)) this.startClock(at);
    const solving = this.past.write(sequence, true);
    if (solving) this.setClockRunning(false, at);
    this.queue.push(this.past.current.seek(Infinity), this.world.turnMs());
    this.touch();
    const [count, ms] = [this.attempt.value.count, this.elapsedMs()];
    this.changed({ type: 'played', moves, at });
    if (solving) this.queue.afterwards(() => this.changed({ type: 'congratulation', count, ms }));
    return true;
  }

  private scrambleNow(moves: readonly Move[]): void {
    this.enter(new Timeline(SOLVED, moves));
    this.queue.jump(SOLVED);
    this.queue.push(moves, this.world.turnMs() && SCRAMBLE_MS / moves.length);
    this.changed({ type: 'opened', by: 'scramble' });
  }

  private checkRoom(moves: readonly Move[]): boolean {
    if (this.past.current.hasRoomFor(moves)) return true;
    this.letGo();
    this.changed({ type: 'full' });
    return false;
  }

  private setClockRunning(runs: boolean, at = this.world.now()): void {
    const timeline = this.past.current;
    timeline.clock = (runs ? running : stopped)(timeline.clock, at);
    this.touch();
  }

  private startClock(at: number): void {
    if (this.attempt.value.over) this.past.current.clock = UNSTARTED;
    this.setClockRunning(true, at);
  }

  private enter(timeline: Timeline): void {
    this.setClockRunning(false);
    this.past.open(timeline);
    this.past.trim(MOST_TIMELINES);
  }

  private travel(step: () => Move[], ms = this.world.turnMs()): void {
    const left = this.past.current;
    const from = left.cursor;
    const moves = step();
    const crossed = this.past.current !== left;
    if (crossed || left.attempt().over) left.clock = stopped(left.clock, this.world.now());
    if (crossed || moves.length > LONGEST_ANIMATED_SEEK) this.queue.jump(this.past.current.cube);
    else this.queue.push(moves, this.world.turnMs() && ms);
    this.changed(crossed ? { type: 'opened', by: 'history' } : { type: 'stepped', moves });
    const playedToSolved = left.cursor > from && left.flags[left.cursor - 1] === SOLVING;
    if (playedToSolved) this.queue.afterwards(() => this.changed({ type: 'solved' }));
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
