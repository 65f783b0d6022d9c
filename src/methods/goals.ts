// The groups of pieces and the goals that several methods and sets share. The first layer is at the bottom.
import { FACES } from '../cube/geometry.ts';
import { goalOf } from '../cube/goal.ts';
import { CORNERS, EDGES, type Slot, slotNamed } from '../cube/pieces.ts';

export const TOP_CORNERS = CORNERS.slice(0, 4);
export const BOTTOM_CORNERS = CORNERS.slice(4);
export const TOP_EDGES = EDGES.slice(0, 4);
export const BOTTOM_EDGES = EDGES.slice(4, 8);
export const MIDDLE_EDGES = EDGES.slice(8);
export const LAST_LAYER = [...TOP_CORNERS, ...TOP_EDGES];
/** Each a corner and its edge, the front-right pair first. */
export const PAIRS = ['FR', 'FL', 'BL', 'BR'].map((sides) => [slotNamed(`D${sides}`), slotNamed(sides)]);

export const CENTRES = goalOf({ solved: FACES.map(slotNamed) });
export const CROSS = goalOf({ solved: BOTTOM_EDGES }, CENTRES);
export const FIRST_LAYER = goalOf({ solved: BOTTOM_CORNERS }, CROSS);
export const TWO_LAYERS = goalOf({ solved: MIDDLE_EDGES }, FIRST_LAYER);
export const TOP_CROSS = goalOf({ oriented: TOP_EDGES }, TWO_LAYERS);
export const TOP_FACE = goalOf({ oriented: TOP_CORNERS }, TOP_CROSS);
export const ALL_BUT_TOP_EDGES = goalOf({ solved: TOP_CORNERS }, TOP_FACE);
export const SOLVED_CUBE = goalOf({ solved: TOP_EDGES }, ALL_BUT_TOP_EDGES);

const slotsNamed = (names: string): Slot[] => names.split(' ').map(slotNamed);

export const EDGES_ORIENTED = goalOf({ oriented: EDGES }, CENTRES);
export const EO_LINE = goalOf({ solved: slotsNamed('DF DB') }, EDGES_ORIENTED);
export const EO_CROSS = goalOf({ solved: BOTTOM_EDGES }, EDGES_ORIENTED);
/** Roux's goals leave out the M slice, centres and all. */
export const FIRST_BLOCK = goalOf({ solved: slotsNamed('DL FL BL DFL DBL L') });
export const BOTH_BLOCKS = goalOf({ solved: slotsNamed('DR FR BR DFR DBR R') }, FIRST_BLOCK);
export const BLOCKS_AND_CORNERS = goalOf({ solved: TOP_CORNERS }, BOTH_BLOCKS);

/** What a picture's `mask` leaves in colour. */
export const MASKS = {
  cross: CROSS,
  f2l: TWO_LAYERS,
  oll: TOP_FACE,
  pll: goalOf({ solved: LAST_LAYER }, CENTRES),
};
