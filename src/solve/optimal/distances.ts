import type { Space } from '../coordinates/space.ts';
import { TURN_COUNT } from '../coordinates/turns.ts';

/** How many turns each cube of a space is from its goal, or at least. Four bits each, by the space's index. */
export class Distances {
  constructor(
    readonly space: Space,
    readonly words: Int32Array,
  ) {}

  static wordsFor(size: number): number {
    return Math.ceil(size / 8);
  }

  at(index: number): number {
    return (this.words[index >> 3] >> (index << 2)) & 15;
  }

  /** Lowers the entry to the distance if asked to and it is higher, and returns 1 if so. Branchless, for speed. */
  lower(index: number, distance: number, isWanted: boolean): number {
    const excess = this.at(index) - distance;
    const lowers = +isWanted & (-excess >>> 31);
    this.words[index >> 3] -= (excess & -lowers) << (index << 2);
    return lowers;
  }

  /** Replaces each index with its distance. */
  lookUp(indexes: Int32Array, count: number): void {
    for (let at = 0; at < count; at++) indexes[at] = this.at(indexes[at]);
  }

  indexOf(a: number, b: number, swapped: number, c: number): number {
    return this.space.index(this.space.aClasses[a], b | (swapped << 16), c);
  }

  /** The index of the cube after a turn. */
  after(a: number, b: number, swapped: number, c: number, turn: number): number {
    const { space } = this;
    const both = space.bNext[b * TURN_COUNT + turn] | (space.swappedNext[swapped * TURN_COUNT + turn] << 16);
    return space.index(
      space.aClasses[space.aNext[a * TURN_COUNT + turn]],
      both,
      space.cNext[c * TURN_COUNT + turn],
    );
  }
}
