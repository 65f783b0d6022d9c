import type { Space } from '../coordinates/space.ts';
import { lowestBit, sameFace, TURN_COUNT } from '../coordinates/turns.ts';
import { NumberSet } from './number-set.ts';

/** A listed cube is its four coordinates, and the turns that may lead on from it. */
const FIELDS = 5;

/** Bloom filters of `2 ** size` words each, one after another in a block. */
export function filtersIn(block: Int32Array, sizes: readonly number[]): Int32Array[] {
  return sizes.map((size, at) => block.subarray(wordsFor(sizes.slice(0, at))).subarray(0, 2 ** size));
}

export function wordsFor(sizes: readonly number[]): number {
  return sizes.reduce((sum, size) => sum + 2 ** size, 0);
}

/** Fills a filter for each distance from the goal with the cubes within it. */
export function fillFilters(space: Space, filters: readonly Int32Array[]): void {
  const filler = new FilterFiller(space, filters);
  for (let distance = 1; distance < filters.length; distance++) filler.addDepth();
}

export function insert(filter: Int32Array, hash: number): void {
  filter[hash >>> (Math.clz32(filter.length) + 1)] |= (1 << hash) | (1 << (hash >> 5)) | (1 << (hash >> 10));
}

/** Which of the turns have a hash that the filter may hold. It has no branch, so that its loads overlap. */
export function passing(filter: Int32Array, hashes: Int32Array, turns: number): number {
  const shift = Math.clz32(filter.length) + 1;
  let found = 0;
  for (let left = turns; left !== 0; left &= left - 1) {
    const hash = hashes[lowestBit(left)];
    const word = filter[hash >>> shift];
    found |= left & -left & -((word >> hash) & (word >> (hash >> 5)) & (word >> (hash >> 10)) & 1);
  }
  return found;
}

/** A breadth-first walk out from the goal, through one cube of each symmetry class. */
class FilterFiller {
  private readonly listed: Int32Array;
  private readonly visited: NumberSet;
  private distance = 0;
  private done = 0;
  private end = 0;

  constructor(
    private readonly space: Space,
    private readonly filters: readonly Int32Array[],
  ) {
    // The walk goes on from the cubes of the last filter but one, which has at least eight bits for each.
    const mostListed = 4 * filters[filters.length - 2].length;
    this.listed = new Int32Array(FIELDS * mostListed);
    this.visited = new NumberSet(mostListed);
    this.visit(0, 0, 0, space.goal, space.turns);
  }

  /** Goes one turn further. The cubes at the last depth are not listed, as the walk ends there. */
  addDepth(): void {
    const { end } = this;
    this.distance++;
    for (let at = this.done; at < end; at += FIELDS)
      this.visitNeighbours(at, this.distance < this.filters.length - 1);
    this.done = end;
  }

  private visitNeighbours(at: number, hasNextDepth: boolean): void {
    const { space, listed } = this;
    for (let left = listed[at + 4]; left !== 0; left &= left - 1) {
      const turn = lowestBit(left);
      const a = space.aNext[listed[at] * TURN_COUNT + turn];
      const b = space.bNext[listed[at + 1] * TURN_COUNT + turn];
      const swapped = space.swappedNext[listed[at + 2] * TURN_COUNT + turn];
      const c = space.cNext[listed[at + 3] * TURN_COUNT + turn];
      this.visit(a, b, swapped, c, hasNextDepth ? space.turns & ~sameFace(turn) : 0);
    }
  }

  /** Records the hash of each of the cube's symmetric images. The least of them identifies its class. */
  private visit(a: number, b: number, swapped: number, c: number, nextTurns: number): void {
    const { filters } = this;
    let leastHash = 0x7fffffff;
    for (let left = this.space.aClasses[a]; (left & 0xffff) !== 0; left &= left - 1) {
      const hash = this.space.hash(left, b | (swapped << 16), c);
      for (let within = this.distance; within < filters.length; within++) insert(filters[within], hash);
      leastHash = Math.min(leastHash, hash);
    }
    if (nextTurns === 0) return;
    const isNew = this.visited.add(leastHash);
    if (isNew) this.list(a, b, swapped, c, nextTurns);
  }

  private list(a: number, b: number, swapped: number, c: number, nextTurns: number): void {
    const { listed, end } = this;
    listed[end] = a;
    listed[end + 1] = b;
    listed[end + 2] = swapped;
    listed[end + 3] = c;
    listed[end + 4] = nextTurns;
    this.end += FIELDS;
  }
}
