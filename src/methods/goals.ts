// The groups of pieces and the goals that several methods and sets share. The first layer is at the bottom.
import { FACES } from '../cube/geometry.ts';
import { goalOf } from '../cube/goal.ts';
import { CORNERS, EDGES, slotNamed } from '../cube/pieces.ts';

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

/** What a picture's `mask` leaves in colour. */
export const MASKS = {
  cross: CROSS,
  f2l: TWO_LAYERS,
  oll: TOP_FACE,
  pll: goalOf({ solved: LAST_LAYER }, CENTRES),
};
