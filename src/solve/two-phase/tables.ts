import {
  type Aspect,
  choiceOf,
  eightOf,
  FIRST_SLICE_EDGE,
  flipOf,
  orderOf,
  ORDERS,
  sideFlipOf,
  tabulate,
  twistOf,
} from './coordinates.ts';
import { CornerReach } from './corner-reach.ts';
import { Pruning } from './pruning.ts';
import { Space } from './space.ts';
import { FIRST_EDGE, PIECE_COUNT, turnDestinations } from './spots.ts';
import { ALL_TURNS, PHASE_TWO_TURNS } from './turns.ts';

/** A longer second phase takes more time to find than another first phase does. */
export const LONGEST_PHASE_TWO = 12;

// About ten bits or more for each cube that a filter lists.
const FIRST_FILTERS = [6, 6, 6, 8, 10, 13, 16, 18];
const SECOND_FILTERS = [6, 6, 6, 7, 9, 11, 13, 15, 17];

const QUARTERS = [0, 3, 6, 9, 12, 15];
const PHASE_TWO_LEAST = [0, 4, 7, 9, 13, 16];
const CORNERS = [0, FIRST_EDGE] as const;
const EDGES = [FIRST_EDGE, PIECE_COUNT] as const;
const SLICE = [FIRST_SLICE_EDGE, PIECE_COUNT] as const;

const ASPECTS = {
  twist: { size: 3 ** 7, read: twistOf, pieces: CORNERS, leastTurns: QUARTERS },
  flip: { size: 2 ** 11, read: flipOf, pieces: EDGES, leastTurns: QUARTERS },
  sideFlip: { size: 2 ** 11, read: sideFlipOf, pieces: EDGES, leastTurns: QUARTERS },
  slice: {
    size: 495,
    read: (spots) => choiceOf(spots, FIRST_SLICE_EDGE),
    pieces: SLICE,
    leastTurns: QUARTERS,
  },
  corners: { size: 40320, read: (spots) => eightOf(spots, 0), pieces: CORNERS, leastTurns: QUARTERS },
  edges: {
    size: 40320,
    read: (spots) => eightOf(spots, FIRST_EDGE),
    pieces: [FIRST_EDGE, FIRST_SLICE_EDGE],
    leastTurns: PHASE_TWO_LEAST,
  },
  sliceOrder: {
    size: ORDERS,
    read: (spots) => orderOf(spots, FIRST_SLICE_EDGE),
    pieces: SLICE,
    leastTurns: PHASE_TWO_LEAST,
  },
} satisfies Record<string, Aspect>;

export interface Tables {
  readonly destinations: readonly Uint8Array[];
  readonly first: Pruning;
  readonly second: Pruning;
  readonly coarse: CornerReach;
}

let cachedTables: Tables | undefined;

/** Made on first use and kept in memory only: that is about as quick as fetching and checking them would be. */
export function tables(): Tables {
  cachedTables ??= buildTables();
  return cachedTables;
}

function buildTables(): Tables {
  const destinations = turnDestinations();
  const twist = tabulate(ASPECTS.twist, destinations);
  const flip = tabulate(ASPECTS.flip, destinations);
  const sideFlip = tabulate(ASPECTS.sideFlip, destinations);
  const slice = tabulate(ASPECTS.slice, destinations);
  const corners = tabulate(ASPECTS.corners, destinations);
  const edges = tabulate(ASPECTS.edges, destinations);
  const sliceOrder = tabulate(ASPECTS.sliceOrder, destinations);
  const coarse = new CornerReach(corners, sliceOrder, LONGEST_PHASE_TWO);
  const firstSpace = new Space([twist, flip, sideFlip, slice], ALL_TURNS);
  const secondSpace = new Space([corners, edges, edges, sliceOrder], PHASE_TWO_TURNS);
  const first = new Pruning(firstSpace, FIRST_FILTERS);
  const second = new Pruning(secondSpace, SECOND_FILTERS, coarse);
  return { destinations, first, second, coarse };
}
