import { apply, type Cube, isSolved } from '../cube/cube.ts';
import { countOf } from '../cube/metrics.ts';
import { invert, isRotation, type Move } from '../cube/move.ts';
import { MAX_QUARTER_TURNS } from '../notation/errors.ts';
import type { Sequence } from '../notation/parse.ts';
import { isByHand, type Source } from './attempt.ts';
import { type Clock, elapsedMs, running, stopped, UNSTARTED } from './clock.ts';
import {
  cut,
  extended,
  type Moment,
  momentAt,
  movesBetween,
  newRecording,
  type Recording,
  sizeOf,
  type Start,
} from './recording.ts';

/** A recording, a place in it, and the clock of the attempt at that place. */
export interface Timeline {
  readonly recording: Recording;
  /** How many of the moves are made. */
  readonly cursor: number;
  readonly clock: Clock;
}

/** Some moves, where they came from, and the time stamp of that input. */
export interface TurnInput extends Sequence {
  readonly source: Source;
  readonly at: number;
}

export function newTimeline(start?: Partial<Start>): Timeline {
  return { recording: newRecording(start), cursor: 0, clock: UNSTARTED };
}

export function momentOf({ recording, cursor }: Timeline): Moment {
  return momentAt(recording, cursor);
}

/** Makes moves at the cursor, in place of any that follow it. */
export function turned(timeline: Timeline, { moves, labels, source, at }: TurnInput): Timeline {
  const { cube, attempt } = momentOf(timeline);
  const counts = isByHand(source) && moves.some(countOf);
  const started = attempt.over ? UNSTARTED : timeline.clock;
  const clock = counts ? running(started, at) : timeline.clock;
  const ms = Math.round(elapsedMs(clock, at));
  const solving = solves(cube, moves);
  const added = moves.map((move, index) => ({
    move,
    source,
    ms,
    solves: solving && index === moves.length - 1,
  }));
  const recording = extended(cut(timeline.recording, timeline.cursor), added, labels);
  return { recording, cursor: recording.length, clock: solving ? { accumulatedMs: ms } : clock };
}

/** The clock goes on within an attempt. In another, it waits at that attempt's own time. */
export function withCursor(timeline: Timeline, index: number): Timeline {
  const cursor = Math.max(0, Math.min(index, timeline.recording.length));
  const left = momentOf(timeline).attempt;
  const { number, over, ms } = momentAt(timeline.recording, cursor).attempt;
  const isSameAttempt = number === left.number && over === left.over;
  return { ...timeline, cursor, clock: isSameAttempt ? timeline.clock : { accumulatedMs: ms } };
}

/** Replaces the moves after the cursor, and leaves the cursor where it is. */
export function withMovesToCome(timeline: Timeline, moves: readonly Move[]): Timeline {
  return withCursor(turned(timeline, { moves, labels: [], source: 'solver', at: 0 }), timeline.cursor);
}

/** With no scheme, the cube has no colours of its own. */
export function withScheme({ recording, cursor, clock }: Timeline, scheme: string | undefined): Timeline {
  return { recording: { ...recording, scheme }, cursor, clock };
}

export function withClockStopped<Kind extends Timeline>(timeline: Kind, now: number): Kind {
  return { ...timeline, clock: stopped(timeline.clock, now) };
}

/** The turns that take the cube from the cursor to another place. */
export function turnsTo({ recording, cursor }: Timeline, index: number): Move[] {
  return index < cursor
    ? invert(movesBetween(recording, index, cursor))
    : movesBetween(recording, cursor, index);
}

/** A recording is no longer than a line may be, so that it can always be copied, shared and read back. */
export function hasRoomFor(timeline: Timeline, moves: readonly Move[]): boolean {
  return momentOf(timeline).size + sizeOf(moves) <= MAX_QUARTER_TURNS;
}

/** The cube at the cursor as a fresh start, with all the moves that made it as the setup. */
export function startAtCursor({ recording, cursor }: Timeline): Start {
  const setup = recording.setup.concat(movesBetween(recording, 0, cursor));
  return withinLimit({ origin: recording.origin, setup, scheme: recording.scheme });
}

/** A setup that is too long to be read back is made on the origin instead. */
export function withinLimit(start: Start): Start {
  if (sizeOf(start.setup) <= MAX_QUARTER_TURNS) return start;
  return { ...start, origin: apply(start.origin, start.setup), setup: [] };
}

/** The moves that make a start's cube from a solved one, unless it was given by its stickers. */
export function scrambleOf({ origin, setup }: Start): readonly Move[] | undefined {
  return isSolved(origin) ? setup : undefined;
}

/** A turn of some layers unsolves a solved cube, so any such move means that it was unsolved on the way. */
function solves(cube: Cube, moves: readonly Move[]): boolean {
  return moves.some((move) => !isRotation(move)) && isSolved(apply(cube, moves));
}
