// A coordinate numbers one property of the cube, such that a turn's effect on it does not depend on the rest.
import { SOLVED } from '../../cube/cube.ts';
import { FIRST_EDGE, PIECE_COUNT, type Spots, spotsOf } from './spots.ts';
import { bitCount, lowestBit, TURN_COUNT } from './turns.ts';

export const FIRST_SLICE_EDGE = FIRST_EDGE + 8;
/** The number of permutations of four pieces. */
export const ORDERS = 24;

/** The last slot's twist follows from the others'. */
export const TWIST_WEIGHTS = Int32Array.of(1, 3, 9, 27, 81, 243, 729, 0);

export function twistOf(spots: Spots): number {
  let twist = 0;
  for (let piece = 0; piece < FIRST_EDGE; piece++)
    twist += (spots[piece] & 3) * TWIST_WEIGHTS[spots[piece] >> 2];
  return twist;
}

/** The slots whose edge needs a quarter turn of F or B. */
export function flipOf(spots: Spots): number {
  let flip = 0;
  for (let piece = FIRST_EDGE; piece < PIECE_COUNT; piece++)
    flip |= (spots[piece] & 1) << (spots[piece] >> 2);
  return (flip >> FIRST_EDGE) & 0x7ff;
}

/** The slots whose edge needs a quarter turn of R or L. It differs where an edge has left or entered the slice. */
export function sideFlipOf(spots: Spots, flip = flipOf(spots)): number {
  return sideFlipBeside(flip, slotsOf(spots, FIRST_SLICE_EDGE) >> FIRST_EDGE);
}

/** `sliceSlots` has a bit for each edge slot that holds one of the slice's. */
export function sideFlipBeside(flip: number, sliceSlots: number): number {
  return (flip ^ sliceSlots ^ 0xf00) & 0x7ff;
}

/** For each way to choose 4 of the 12 edge slots, a bit mask of them. Choices are numbered in the masks' order. */
export function slotsByChoice(): number[] {
  return Array.from({ length: 2 ** 12 }, (_, slots) => slots).filter((slots) => bitCount(slots) === 4);
}

function slotsOf(spots: Spots, first: number): number {
  return (
    (1 << (spots[first] >> 2)) |
    (1 << (spots[first + 1] >> 2)) |
    (1 << (spots[first + 2] >> 2)) |
    (1 << (spots[first + 3] >> 2))
  );
}

/** Which four slots hold four pieces. Choices among the first eight slots come first, 70 of them. */
export function choiceOf(spots: Spots, first: number): number {
  let slots = slotsOf(spots, first) >> (first < FIRST_EDGE ? 0 : FIRST_EDGE);
  let choice = 0;
  for (let rank = 0; rank < 4; rank++) {
    choice += BINOMIALS[12 * rank + lowestBit(slots)];
    slots &= slots - 1;
  }
  return choice;
}

const BINOMIALS = Int32Array.from({ length: 48 }, (_, at) => binomial(at % 12, Math.floor(at / 12) + 1));

function binomial(all: number, chosen: number): number {
  return chosen === 0 ? 1 : (binomial(all - 1, chosen - 1) * all) / chosen;
}

/** The permutation of four pieces among themselves, as a Lehmer code. */
export function orderOf(spots: Spots, first: number): number {
  const a = spots[first];
  const b = spots[first + 1];
  const c = spots[first + 2];
  const d = spots[first + 3];
  return 6 * (+(b < a) + +(c < a) + +(d < a)) + 2 * (+(c < b) + +(d < b)) + +(d < c);
}

/** The permutation of the eight corners, or of the eight edges of U and D. */
export function eightOf(spots: Spots, first: number): number {
  return (choiceOf(spots, first) * ORDERS + orderOf(spots, first)) * ORDERS + orderOf(spots, first + 4);
}

/** A coordinate's move table. */
export interface Coordinate {
  readonly size: number;
  readonly solved: number;
  readonly read: (spots: Spots) => number;
  /** At `18 * value + turn`, the value after that turn. */
  readonly next: Uint16Array;
  /** The entries of `next` by which the other values are first reached from `solved`, in that order. */
  readonly firstReachedBy: Int32Array;
}

/** Defines a coordinate: how to read it, the pieces that it reads, and the smallest turn allowed of each face. */
export interface CoordinateSpec {
  readonly size: number;
  readonly read: (spots: Spots) => number;
  readonly pieces: readonly [first: number, end: number];
  readonly leastTurns: readonly number[];
}

/**
 * Builds a move table breadth first from solved, storing one cube for each value, so no coordinate needs a
 * decoder.
 */
export function tabulate(spec: CoordinateSpec, destinations: readonly Uint8Array[]): Coordinate {
  const walk = new Walk(spec);
  const next = new Uint16Array(spec.size * TURN_COUNT);
  for (let at = 0; at < spec.size; at++) {
    for (const turn of spec.leastTurns)
      next[walk.values[at] * TURN_COUNT + turn] = walk.step(at, turn, destinations[turn]);
  }
  for (const turn of spec.leastTurns) if (turn % 3 === 0) addPowers(next, turn);
  const { size, read } = spec;
  return { size, read, solved: walk.values[0], next, firstReachedBy: walk.firstReachedBy };
}

function addPowers(next: Uint16Array, quarter: number): void {
  for (let at = quarter; at < next.length; at += TURN_COUNT) {
    next[at + 1] = next[next[at] * TURN_COUNT + quarter];
    next[at + 2] = next[next[at + 1] * TURN_COUNT + quarter];
  }
}

class Walk {
  readonly values: Uint16Array;
  readonly firstReachedBy: Int32Array;
  private readonly cubes: Uint8Array;
  private readonly visited: Uint8Array;
  private readonly spots = spotsOf(SOLVED);
  private count = 0;

  constructor(private readonly spec: CoordinateSpec) {
    this.values = new Uint16Array(spec.size);
    this.firstReachedBy = new Int32Array(spec.size - 1);
    this.cubes = new Uint8Array(spec.size * PIECE_COUNT);
    this.visited = new Uint8Array(spec.size);
    this.record(spec.read(this.spots));
  }

  /** The value that a turn gives the cube that was visited as number `at`. */
  step(at: number, turn: number, destinations: Uint8Array): number {
    const { spots, cubes, spec } = this;
    const end = spec.pieces[1];
    for (let piece = spec.pieces[0]; piece < end; piece++)
      spots[piece] = destinations[cubes[at * PIECE_COUNT + piece]];
    const value = spec.read(spots);
    if (this.visited[value] !== 0) return value;
    this.firstReachedBy[this.count - 1] = this.values[at] * TURN_COUNT + turn;
    this.record(value);
    return value;
  }

  private record(value: number): void {
    this.visited[value] = 1;
    this.cubes.set(this.spots, this.count * PIECE_COUNT);
    this.values[this.count] = value;
    this.count++;
  }
}
