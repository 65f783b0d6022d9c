import { NumberSet } from './number-set.ts';
import type { Space } from './space.ts';
import { lowestBit, sameFace, TURN_COUNT } from './turns.ts';

/** Enough for either phase: the cubes that the walk goes on from, and the hashes of all that it visits. */
const MOST_LISTED = 100_000;
const MOST_HASHES = 1_500_000;
/** A listed cube is its four coordinates, and the turns that may lead on from it. */
const FIELDS = 5;

/** For each distance from the goal, a Bloom filter of the cubes within it, of `2 ** size` words. */
export function filtersOf(space: Space, sizes: readonly number[]): Int32Array[] {
  const survey = new Survey(space);
  return sizes.map((size, distance) => {
    if (distance > 0) survey.widen(distance < sizes.length - 1);
    return filterOf(survey.hashes, survey.hashCount, size);
  });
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

function filterOf(hashes: Int32Array, count: number, size: number): Int32Array {
  const filter = new Int32Array(2 ** size);
  for (let at = 0; at < count; at++) {
    const hash = hashes[at];
    filter[hash >>> (32 - size)] |= (1 << hash) | (1 << (hash >> 5)) | (1 << (hash >> 10));
  }
  return filter;
}

/** A breadth-first walk out from the goal, through one cube of each symmetry class. */
class Survey {
  readonly hashes = new Int32Array(MOST_HASHES);
  hashCount = 0;
  private readonly listed = new Int32Array(FIELDS * MOST_LISTED);
  private readonly visited = new NumberSet(MOST_LISTED);
  private done = 0;
  private end = 0;

  constructor(private readonly space: Space) {
    this.visit(0, 0, 0, space.goal, space.turns);
  }

  /** Goes one turn further. The cubes at the last depth are not listed, as the walk ends there. */
  widen(hasNextDepth: boolean): void {
    const { end } = this;
    for (let at = this.done; at < end; at += FIELDS) this.visitNeighbours(at, hasNextDepth);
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
    let leastHash = 0x7fffffff;
    for (let left = this.space.aClasses[a]; (left & 0xffff) !== 0; left &= left - 1) {
      const hash = this.space.hash(left, b | (swapped << 16), c);
      this.hashes[this.hashCount] = hash;
      this.hashCount++;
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
