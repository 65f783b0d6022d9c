import { apply, type Cube, isSameCube, isSolved, SOLVED } from '../cube/cube.ts';
import { countOf } from '../cube/metrics.ts';
import { invert, isRotation, type Move } from '../cube/move.ts';
import { MAX_QUARTER_TURNS } from '../notation/errors.ts';
import type { Label, Sequence } from '../notation/parse.ts';
import { type Clock, UNSTARTED } from './clock.ts';

/** Flags of a move: the person made it, so it counts; it ended an attempt on a solved cube. */
const OWN = 1;
export const SOLVING = 2;

const FURTHEST_LOOK_BACK = 1000;

export interface Attempt {
  readonly count: number;
  readonly over: boolean;
}

/** A cube to begin with, the moves made on it, and a cursor among them. */
export class Timeline {
  readonly moves: Move[] = [];
  readonly flags: number[] = [];
  readonly labels: Label[] = [];
  /** Goes up whenever the moves change, so that what is worked out from them can be kept until then. */
  edits = 0;
  /** When each move of a recorded solve was made, so that it plays back at its own pace. */
  times: readonly number[] | undefined;
  cursor = 0;
  cube: Cube;
  clock: Clock = UNSTARTED;
  /** Where the cursor stood when this timeline was opened, and when the next one was: undo and redo cross there. */
  openedAt = 0;
  leftAt = 0;

  /** The setup, such as a scramble, is made on the origin and is no part of the moves. */
  constructor(
    readonly origin: Cube = SOLVED,
    readonly setup: readonly Move[] = [],
  ) {
    this.cube = apply(origin, setup);
  }

  /** Puts moves in place of all that follow the cursor, which stays. Says whether they solve the cube. */
  write({ moves, labels }: Sequence, own: boolean): boolean {
    const { cursor } = this;
    this.edits++;
    this.times = undefined;
    // A comment at the cursor belongs to the move before it, unless there is none.
    this.labels.length = cursor === 0 ? 0 : this.labels.findLastIndex(({ index }) => index <= cursor) + 1;
    for (const { index, text } of labels) this.labels.push({ index: index + cursor, text });
    this.moves.length = this.flags.length = cursor;
    this.openedAt = Math.min(this.openedAt, cursor);
    for (const move of moves) this.moves.push(move);
    this.flags.length = this.moves.length;
    this.flags.fill(own ? OWN : 0, cursor);
    const solving = solves(this.cube, moves);
    if (solving) this.flags[this.flags.length - 1] |= SOLVING;
    return solving;
  }

  /** A timeline is no longer than a line may be, so that it can always be copied, shared and read back. */
  hasRoomFor(moves: readonly Move[]): boolean {
    const size = (some: readonly Move[]): number => some.reduce((sum, { turns }) => sum + Math.abs(turns), 0);
    return size(this.moves.slice(0, this.cursor)) + size(moves) <= MAX_QUARTER_TURNS;
  }

  /** Moves the cursor, and gives the turns that take the cube there. */
  seek(index: number): Move[] {
    const to = Math.max(0, Math.min(index, this.moves.length));
    const turns =
      to < this.cursor ? invert(this.moves.slice(to, this.cursor)) : this.moves.slice(this.cursor, to);
    this.cube = apply(this.cube, turns);
    this.cursor = to;
    return turns;
  }

  /** The moves that make the cube at the cursor from a solved one, unless it was entered as stickers. */
  recipe(): Move[] | undefined {
    return isSolved(this.origin) ? [...this.setup, ...this.moves.slice(0, this.cursor)] : undefined;
  }

  /** The latest place, not far before the cursor, at which the cube was this one, or -1. */
  lastAt(wanted: Cube): number {
    let [at, cube] = [this.cursor, this.cube];
    const first = Math.max(0, this.cursor - FURTHEST_LOOK_BACK);
    while (at > first && !isSameCube(cube, wanted)) cube = apply(cube, invert([this.moves[--at]]));
    return isSameCube(cube, wanted) ? at : -1;
  }

  /** Where the moves begin that end the timeline on a solved cube, if they are not the person's own. */
  offeredFrom(): number | undefined {
    return this.flags.at(-1) === SOLVING
      ? this.flags.slice(0, -1).findLastIndex((flags) => flags !== 0) + 1
      : undefined;
  }

  /** The attempt at the cursor. The first counted turn after a solve begins a new one. */
  attempt(): Attempt {
    let [count, over] = [0, false];
    for (let at = 0; at < this.cursor; at++) {
      const share = this.flags[at] & OWN ? countOf(this.moves[at]) : 0;
      if (over && share > 0) [count, over] = [0, false];
      count += share;
      over ||= (this.flags[at] & SOLVING) !== 0;
    }
    return { count, over };
  }
}

/** A turn of some layers unsolves a solved cube, so any such move means that it was unsolved on the way. */
function solves(cube: Cube, moves: readonly Move[]): boolean {
  return moves.some((move) => !isRotation(move)) && isSolved(apply(cube, moves));
}
