import type { Coordinate } from './coordinates.ts';
import { classesOf, imagesOf, SWAPS_AXES, SYMMETRY_COUNT } from './symmetry.ts';
import { lowestBit, TURN_COUNT } from './turns.ts';

/**
 * The coordinates that one phase searches: a, b and c, and `swapped`, which is b along the other horizontal axis.
 * At the phase's goal all but c are 0.
 */
export class Space {
  readonly goal: number;
  readonly aNext: Uint16Array;
  readonly bNext: Uint16Array;
  readonly swappedNext: Uint16Array;
  readonly cNext: Uint16Array;
  readonly aClasses: Int32Array;
  private readonly bImages: Uint16Array;
  private readonly cImages: Uint16Array;
  readonly bSize: number;
  readonly cSize: number;

  constructor(
    [a, b, swapped, c]: readonly Coordinate[],
    readonly turns: number,
  ) {
    this.goal = c.solved;
    this.aNext = a.next;
    this.bNext = b.next;
    this.swappedNext = swapped.next;
    this.cNext = c.next;
    this.aClasses = classesOf(a);
    this.bImages = imagesOf(b, swapped);
    this.cImages = imagesOf(c);
    this.bSize = b.size;
    this.cSize = c.size;
  }

  /** One value of a from each symmetry class. */
  classRepresentatives(): number[] {
    return [...this.aClasses.keys()].filter((a) => this.aClasses[a] & 1);
  }

  /** The cube's index in a table, after the first symmetry that a's class lists has been applied. */
  index(aClass: number, bAndSwapped: number, c: number): number {
    const symmetry = lowestBit(aClass);
    const b = (bAndSwapped >> (2 * (symmetry & SWAPS_AXES))) & 0xffff;
    const pair = Math.imul(aClass >> 16, this.bSize) + this.bImages[b * SYMMETRY_COUNT + symmetry];
    return (Math.imul(pair, this.cSize) + this.cImages[c * SYMMETRY_COUNT + symmetry]) | 0;
  }

  /** No two images share a hash. */
  hash(aClass: number, bAndSwapped: number, c: number): number {
    const mixed = Math.imul(this.index(aClass, bAndSwapped, c), 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
  }

  /** For each of the turns, sets `hashes[turn]` to the hash of the cube after it. */
  hashNeighbours(a: number, b: number, swapped: number, c: number, turns: number, hashes: Int32Array): void {
    for (let left = turns; left !== 0; left &= left - 1) {
      const turn = lowestBit(left);
      const both = this.bNext[b * TURN_COUNT + turn] | (this.swappedNext[swapped * TURN_COUNT + turn] << 16);
      const aClass = this.aClasses[this.aNext[a * TURN_COUNT + turn]];
      hashes[turn] = this.hash(aClass, both, this.cNext[c * TURN_COUNT + turn]);
    }
  }
}
