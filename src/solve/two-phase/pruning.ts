// A full table of distances for the first phase has 141 million entries, and the usual small ones let a third of
// all cubes pass as 7 turns from its goal, where 1 in 180 is. So this lists the cubes near a phase's goal, one
// for every 16 symmetric ones, in a Bloom filter for each distance. It never turns a near cube away, it lets few
// far ones by, it takes a moment to make, and it is small enough for the processor's cache.
import type { CornerReach } from './corner-reach.ts';
import { passing } from './filters.ts';
import type { Space } from '../coordinates/space.ts';
import { TURN_COUNT } from '../coordinates/turns.ts';

export class Pruning {
  readonly deepest: number;

  private readonly hashes = new Int32Array(TURN_COUNT);

  /** `coarse` is a test on a and c alone, which is tried first. */
  constructor(
    readonly space: Space,
    private readonly filters: readonly Int32Array[],
    private readonly coarse?: CornerReach,
  ) {
    this.deepest = filters.length - 1;
  }

  /** Whether the cube may be within a distance that has a filter. */
  mayBeWithin(a: number, b: number, swapped: number, c: number, distance: number): boolean {
    this.hashes[0] = this.space.hash(this.space.aClasses[a], b | (swapped << 16), c);
    return passing(this.filters[distance], this.hashes, 1) !== 0;
  }

  /** Which of the turns may leave the cube within `togo` more of the goal. */
  promising(a: number, b: number, swapped: number, c: number, togo: number, turns: number): number {
    const open = this.coarse ? this.coarse.promising(a, c, togo, turns) : turns;
    if (togo > this.deepest) return open;
    this.space.hashNeighbours(a, b, swapped, c, open, this.hashes);
    return passing(this.filters[togo], this.hashes, open);
  }
}
