// Fills in a table of distances, breadth first. It works on one class of the first coordinate and one turn at a time,
// since all that it then touches lies in two stretches of the table, which fit the processor's cache.
import { SWAPS_AXES } from '../coordinates/symmetry.ts';
import { lowestBit, TURN_COUNT } from '../coordinates/turns.ts';
import type { Distances } from './distances.ts';

/** Computes the swapped form of coordinate b, which the index does not contain. */
export type Swap = (b: number, c: number) => number;

const EVERY_ENTRY = 0x11111111;

/** Cubes beyond the deepest distance get that distance plus one. Yields its progress from 0 to 1. */
export function* fillDistances(table: Distances, swap: Swap, deepest: number): Generator<number> {
  const filler = new DistanceFiller(table, swap, deepest + 1);
  const representatives = table.space.classRepresentatives();
  for (let distance = 1; distance <= deepest; distance++) {
    filler.begin(distance);
    for (const [done, a] of representatives.entries()) {
      filler.fillClass(a);
      // Each distance takes about three times as long as the one before.
      yield 3 ** (distance - 1 - deepest) * (1 + (2 * (done + 1)) / representatives.length);
    }
  }
}

class DistanceFiller {
  /** Cubes of one class, by their place in it. */
  private readonly listed: Int32Array;
  /** For each place in a class, `b | c << 16`, and the same with the other form of b. */
  private readonly coordinates: readonly Int32Array[];
  /** Where one turn and one symmetry take a class: the parts of the index that come from b and from c. */
  private readonly bParts: Int32Array;
  private readonly cParts: Int32Array;
  private count = 0;
  private distance = 0;
  private reached = 1;
  private isBackwards = false;

  constructor(
    private readonly table: Distances,
    swap: Swap,
    private readonly unreached: number,
  ) {
    const { space, words } = table;
    const { bSize, cSize } = space;
    this.listed = new Int32Array(bSize * cSize);
    this.coordinates = [(b: number): number => b, swap].map((form) =>
      this.listed.map((_, at) => form(Math.floor(at / cSize), at % cSize) | ((at % cSize) << 16)),
    );
    this.bParts = new Int32Array(bSize);
    this.cParts = new Int32Array(cSize);
    words.fill(Math.imul(unreached, EVERY_ENTRY));
    table.lower(space.index(space.aClasses[0], 0, space.goal), 0, true);
  }

  /** Once many cubes are reached, it is quicker to search backwards from those that are not. */
  begin(distance: number): void {
    this.distance = distance;
    this.isBackwards = this.reached > this.table.words.length;
  }

  fillClass(a: number): void {
    const { aClasses, aNext } = this.table.space;
    const first = (aClasses[a] >> 16) * this.listed.length;
    this.list(first, this.isBackwards ? this.unreached : this.distance - 1);
    for (let turn = 0; turn < TURN_COUNT && this.count > 0; turn++) {
      const aClass = aClasses[aNext[a * TURN_COUNT + turn]];
      if (this.isBackwards) this.pull(this.setIndexParts(aClass, turn), first);
      else this.pushEveryImage(aClass, turn);
    }
  }

  private list(first: number, distance: number): void {
    const { table, listed } = this;
    const blank = distance === this.unreached ? 0 : Math.imul(this.unreached, EVERY_ENTRY);
    let count = 0;
    for (let at = 0; at < listed.length; at++) {
      const index = first + at;
      listed[count] = at;
      count += +(table.at(index) === distance);
      if (table.words[index >> 3] === blank) at += 7 - (index & 7);
    }
    this.count = count;
  }

  /** Computes the b and c parts of the index after a turn, and returns the coordinates to look them up by. */
  private setIndexParts(aClass: number, turn: number): Int32Array {
    const { space } = this.table;
    const isSwapped = (lowestBit(aClass) & SWAPS_AXES) !== 0;
    const next = isSwapped ? space.swappedNext : space.bNext;
    const base = space.index(aClass, 0, 0);
    for (let b = 0; b < space.bSize; b++)
      this.bParts[b] = space.index(aClass, 0x10001 * next[b * TURN_COUNT + turn], 0);
    for (let c = 0; c < space.cSize; c++)
      this.cParts[c] = space.index(aClass, 0, space.cNext[c * TURN_COUNT + turn]) - base;
    return this.coordinates[+isSwapped];
  }

  /** A class that is itself symmetric lists the same cube several times. */
  private pushEveryImage(aClass: number, turn: number): void {
    for (let left = aClass; (left & 0xffff) !== 0; left &= left - 1)
      this.push(this.setIndexParts(left, turn));
  }

  private push(coordinates: Int32Array): void {
    const { table, listed, bParts, cParts, count, distance } = this;
    for (let at = 0; at < count; at++) {
      const both = coordinates[listed[at]];
      this.reached += table.lower(bParts[both & 0xffff] + cParts[both >> 16], distance, true);
    }
  }

  /** Cubes that this turn does not bring nearer stay listed for the next turn. */
  private pull(coordinates: Int32Array, first: number): void {
    const { table, listed, bParts, cParts, count, distance } = this;
    let left = 0;
    for (let at = 0; at < count; at++) {
      const entry = listed[at];
      const both = coordinates[entry];
      const isNearer = table.at(bParts[both & 0xffff] + cParts[both >> 16]) < distance;
      listed[left] = entry;
      left += 1 - table.lower(first + entry, distance, isNearer);
    }
    this.count = left;
  }
}
