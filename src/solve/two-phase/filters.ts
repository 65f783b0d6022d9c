import { NumberSet } from './number-set.ts';
import type { Space } from './space.ts';
import { lowestBit, sameFace, TURN_COUNT } from './turns.ts';

/** More than the cubes short of the last distance, and than the hashes of all, in either phase. */
const MOST_LISTED = 100_000;
const MOST_HASHES = 1_500_000;
/** A listed cube is its four coordinates, and the turns that may lead on from it. */
const FIELDS = 5;

/** For each distance from the goal, a Bloom filter of the cubes within it, of 2 to the given power words. */
export function filtersOf(space: Space, sizes: readonly number[]): Int32Array[] {
  const survey = new Survey(space);
  return sizes.map((size, distance) => {
    if (distance > 0) survey.widen(distance < sizes.length - 1);
    return filterOf(survey.hashes, survey.hashCount, size);
  });
}

/** Those of some turns whose hashes a filter may hold. With no branch, the processor awaits all its loads at once. */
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

/** A breadth-first walk out from the goal, through one cube of each symmetric kind. */
class Survey {
  readonly hashes = new Int32Array(MOST_HASHES);
  hashCount = 0;
  private readonly listed = new Int32Array(FIELDS * MOST_LISTED);
  private readonly met = new NumberSet(MOST_LISTED);
  private done = 0;
  private end = 0;

  constructor(private readonly space: Space) {
    this.visit(0, 0, 0, space.goal, space.turns);
  }

  /** Goes one turn further. Cubes from which it will not go on need no listing. */
  widen(willGoOn: boolean): void {
    for (const end = this.end; this.done < end; this.done += FIELDS)
      this.visitNeighbours(this.done, willGoOn);
  }

  private visitNeighbours(at: number, willGoOn: boolean): void {
    const { space, listed } = this;
    for (let left = listed[at + 4]; left !== 0; left &= left - 1) {
      const turn = lowestBit(left);
      const a = space.aNext[listed[at] * TURN_COUNT + turn];
      const b = space.bNext[listed[at + 1] * TURN_COUNT + turn];
      const swapped = space.swappedNext[listed[at + 2] * TURN_COUNT + turn];
      const c = space.cNext[listed[at + 3] * TURN_COUNT + turn];
      this.visit(a, b, swapped, c, willGoOn ? space.turns & ~sameFace(turn) : 0);
    }
  }

  /** Notes every hash that one of the cube's images has. The least of them names its kind. */
  private visit(a: number, b: number, swapped: number, c: number, onward: number): void {
    let name = 0x7fffffff;
    for (let left = this.space.aClasses[a]; (left & 0xffff) !== 0; left &= left - 1) {
      name = Math.min(name, (this.hashes[this.hashCount++] = this.space.hash(left, b | (swapped << 16), c)));
    }
    if (onward === 0 || !this.met.add(name)) return;
    this.listed[this.end++] = a;
    this.listed[this.end++] = b;
    this.listed[this.end++] = swapped;
    this.listed[this.end++] = c;
    this.listed[this.end++] = onward;
  }
}
