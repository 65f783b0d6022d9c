// The search of one length is cut into parts, for threads to share and clocks to interrupt.
import type { Cube } from '../../cube/cube.ts';

export interface Part {
  readonly cube: Cube;
  readonly length: number;
  /** From 0 to `partsOf(length) - 1`. */
  readonly number: number;
}

/** The ways to begin with three turns. */
const MOST_PARTS = 3240;

/** Enough parts that each is quick to search, except at lengths that take hours in all. */
export function partsOf(length: number): number {
  return length < 12 ? 1 : Math.min(MOST_PARTS, 40 * 9 ** Math.max(0, length - 15));
}
