// The coordinates that the searches use. Each move table is made when it is first asked for.
import {
  type CoordinateSpec,
  choiceOf,
  type Coordinate,
  eightOf,
  FIRST_SLICE_EDGE,
  flipOf,
  orderOf,
  ORDERS,
  sideFlipOf,
  tabulate,
  twistOf,
} from './coordinates.ts';
import { Space } from './space.ts';
import { FIRST_EDGE, PIECE_COUNT, turnDestinations } from './spots.ts';
import { ALL_TURNS } from './turns.ts';

const QUARTERS = [0, 3, 6, 9, 12, 15];
const PHASE_TWO_LEAST = [0, 4, 7, 9, 13, 16];
const CORNERS = [0, FIRST_EDGE] as const;
const EDGES = [FIRST_EDGE, PIECE_COUNT] as const;
const SLICE = [FIRST_SLICE_EDGE, PIECE_COUNT] as const;

const SPECS = {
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
  topEdges: fourEdges(FIRST_EDGE),
  bottomEdges: fourEdges(FIRST_EDGE + 4),
  sliceEdges: fourEdges(FIRST_SLICE_EDGE),
  nothing: { size: 1, read: () => 0, pieces: [0, 0], leastTurns: QUARTERS },
} satisfies Record<string, CoordinateSpec>;

export type CoordinateName = keyof typeof SPECS;

const moveTables: Partial<Record<CoordinateName, Coordinate>> = {};
let orientations: Space | undefined;

export function coordinate(name: CoordinateName): Coordinate {
  moveTables[name] ??= tabulate(SPECS[name], turnDestinations());
  return moveTables[name];
}

/** What the first of the two phases solves: how every piece is turned, and where the slice's edges are. */
export function orientationSpace(): Space {
  orientations ??= new Space((['twist', 'flip', 'sideFlip', 'slice'] as const).map(coordinate), ALL_TURNS);
  return orientations;
}

function fourEdges(first: number): CoordinateSpec {
  const read: CoordinateSpec['read'] = (spots) => choiceOf(spots, first) * ORDERS + orderOf(spots, first);
  return { size: 495 * ORDERS, read, pieces: [first, first + 4], leastTurns: QUARTERS };
}
