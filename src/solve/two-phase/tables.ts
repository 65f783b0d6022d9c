import { coordinate, orientationSpace } from '../coordinates/move-tables.ts';
import type { TableSpec } from '../coordinates/cache.ts';
import { Space } from '../coordinates/space.ts';
import { turnDestinations } from '../coordinates/spots.ts';
import { PHASE_TWO_TURNS } from '../coordinates/turns.ts';
import { CornerReach } from './corner-reach.ts';
import { fillFilters, filtersIn, wordsFor } from './filters.ts';
import { Pruning } from './pruning.ts';

/** A longer second phase takes more time to find than another first phase does. */
export const LONGEST_PHASE_TWO = 12;

/** The sizes of each phase's filters: about ten bits or more for each cube that one lists. */
type Sizes = readonly [first: readonly number[], second: readonly number[]];

const QUICK: Sizes = [
  [6, 6, 6, 8, 10, 13, 16, 18],
  [6, 6, 6, 7, 9, 11, 13, 15, 17],
];
const DEEP: Sizes = [
  [6, 6, 6, 8, 10, 13, 16, 19, 22],
  [6, 6, 6, 7, 9, 11, 13, 15, 18, 20, 22],
];

export interface Tables {
  readonly destinations: readonly Uint8Array[];
  readonly first: Pruning;
  readonly second: Pruning;
  readonly coarse: CornerReach;
}

/** Larger filters that find the same solutions sooner. They are worth building for many cubes or a long search. */
export const DEEP_FILTERS: TableSpec = {
  name: 'two-phase-1',
  words: wordsFor(DEEP.flat()),
  fill: (block) => fill(block, DEEP),
};

let quick: Tables | undefined;
let deep: Tables | undefined;
let secondPhase: { space: Space; coarse: CornerReach } | undefined;

/** Made on first use and kept in memory only: that is about as quick as fetching and checking them would be. */
export function quickTables(): Tables {
  if (quick) return quick;
  const block = new Int32Array(wordsFor(QUICK.flat()));
  Array.from(fill(block, QUICK));
  quick = tablesIn(block, QUICK);
  return quick;
}

export function bestTables(): Tables {
  return deep ?? quickTables();
}

export function useDeepFilters(buffer: ArrayBufferLike): void {
  deep = tablesIn(new Int32Array(buffer), DEEP);
}

function* fill(block: Int32Array, sizes: Sizes): Generator<number> {
  const filters = filtersIn(block, sizes.flat());
  fillFilters(orientationSpace(), filters.slice(0, sizes[0].length));
  yield 0.4;
  fillFilters(second().space, filters.slice(sizes[0].length));
}

function tablesIn(block: Int32Array, sizes: Sizes): Tables {
  const filters = filtersIn(block, sizes.flat());
  const { space, coarse } = second();
  return {
    destinations: turnDestinations(),
    first: new Pruning(orientationSpace(), filters.slice(0, sizes[0].length)),
    second: new Pruning(space, filters.slice(sizes[0].length), coarse),
    coarse,
  };
}

function second(): NonNullable<typeof secondPhase> {
  const [corners, edges, order] = (['corners', 'edges', 'sliceOrder'] as const).map(coordinate);
  secondPhase ??= {
    space: new Space([corners, edges, edges, order], PHASE_TWO_TURNS),
    coarse: new CornerReach(corners, order, LONGEST_PHASE_TWO),
  };
  return secondPhase;
}
