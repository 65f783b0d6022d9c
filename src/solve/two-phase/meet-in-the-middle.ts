// A search whose time does not depend on the cube: each path from it is checked against a filter of all that is
// within six turns of solved.
import { type CoordinateName, coordinate } from '../coordinates/move-tables.ts';
import type { Spots } from '../coordinates/spots.ts';
import { ALL_TURNS, TURNS_AFTER, lowestBit, TURN_COUNT } from '../coordinates/turns.ts';
import { filtersIn, insert, passing, wordsFor } from './filters.ts';
import { MOST_TURNS } from './phase.ts';

/** Together they tell a cube from every other. */
const WHOLE_CUBE: readonly CoordinateName[] = [
  'corners',
  'twist',
  'flip',
  'topEdges',
  'bottomEdges',
  'sliceEdges',
];
const SIZES = [6, 6, 8, 12, 15, 19, 22];

let instance: MeetInTheMiddle | undefined;

/** The turns of a solution of exactly that length, for a cube that has no shorter one. */
export function meetInTheMiddle(spots: Spots, length: number): number[] | undefined {
  instance ??= new MeetInTheMiddle();
  return instance.find(spots, length);
}

class MeetInTheMiddle {
  private readonly coordinates = WHOLE_CUBE.map(coordinate);
  private readonly filters = filtersIn(new Int32Array(wordsFor(SIZES)), SIZES);
  /** By the number of turns still to go. */
  private readonly cubes = Array.from({ length: MOST_TURNS }, () => new Int32Array(WHOLE_CUBE.length));
  private readonly hashes = new Int32Array(TURN_COUNT);
  private readonly solved = this.coordinates.map(({ solved }) => solved);

  constructor() {
    this.cubes[SIZES.length - 1].set(this.solved);
    this.filters[0].fill(-1);
    this.fillFilters(SIZES.length - 1, ALL_TURNS);
  }

  find(spots: Spots, length: number): number[] | undefined {
    this.cubes[length].set(this.coordinates.map(({ read }) => read(spots)));
    return this.walk(length, ALL_TURNS);
  }

  private fillFilters(togo: number, turns: number): void {
    const filter = this.filters[SIZES.length - togo];
    this.hashNeighbours(togo, turns);
    for (let left = turns; left !== 0; left &= left - 1) insert(filter, this.hashes[lowestBit(left)]);
    for (let left = togo > 1 ? turns : 0; left !== 0; left &= left - 1) {
      this.turn(togo, lowestBit(left));
      this.fillFilters(togo - 1, TURNS_AFTER[lowestBit(left)]);
    }
  }

  private walk(togo: number, turns: number): number[] | undefined {
    if (togo === 0) return this.cubes[0].every((value, at) => value === this.solved[at]) ? [] : undefined;
    if (togo <= SIZES.length) this.hashNeighbours(togo, turns);
    const open = togo <= SIZES.length ? passing(this.filters[togo - 1], this.hashes, turns) : turns;
    for (let left = open; left !== 0; left &= left - 1) {
      const turn = lowestBit(left);
      this.turn(togo, turn);
      const rest = this.walk(togo - 1, TURNS_AFTER[turn]);
      if (rest) return [turn, ...rest];
    }
    return undefined;
  }

  private turn(togo: number, turn: number): void {
    const { coordinates, cubes } = this;
    for (let at = 0; at < coordinates.length; at++)
      cubes[togo - 1][at] = coordinates[at].next[cubes[togo][at] * TURN_COUNT + turn];
  }

  private hashNeighbours(togo: number, turns: number): void {
    const { coordinates, hashes } = this;
    for (let at = 0; at < coordinates.length; at++) {
      const { next } = coordinates[at];
      const row = this.cubes[togo][at] * TURN_COUNT;
      for (let turn = lowestBit(turns); turn < TURN_COUNT; turn++) {
        const mixed = Math.imul((at === 0 ? 1 : hashes[turn]) + next[row + turn], 0x9e3779b1);
        hashes[turn] = mixed ^ (mixed >>> 15);
      }
    }
  }
}
