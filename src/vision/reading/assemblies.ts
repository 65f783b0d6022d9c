// The cheapest cubes that can be put together from real pieces, whether or not turns could reach them.
import { SOLVED } from '../../cube/cube.ts';
import { CORNERS, EDGES, putPiece } from '../../cube/pieces.ts';
import type { Costs } from './colour-model.ts';
import { type Filling, fillingsOf } from './fillings.ts';
import { type Layout, promisingLayouts } from './layouts.ts';
import { range } from '../../cube/numbers.ts';

export interface Assembly {
  readonly layout: Layout;
  readonly corners: Filling;
  readonly edges: Filling;
  readonly cost: number;
}

/** An assembly that costs this much more than the cheapest is dropped. */
const COST_MARGIN = 20;
/** If even the cheapest costs this much, the pictures show no real cube, and only a few layouts are tried. */
const NO_CUBE_COST = 80;
const LAYOUTS_WHEN_NO_CUBE = 20;
const MOST_ASSEMBLIES = 500;

/** Cheapest first, and never none. Each sticker's cheapest colour must cost nothing. */
export function assembliesOf(costs: Costs): Assembly[] {
  let found: Assembly[] = [];
  let tried = 0;
  for (const layout of promisingLayouts(costs)) {
    const least = found.at(0)?.cost ?? Infinity;
    const limit = Math.min(least + COST_MARGIN, found.at(MOST_ASSEMBLIES - 1)?.cost ?? Infinity);
    if (layout.bound > limit || (least > NO_CUBE_COST && tried >= LAYOUTS_WHEN_NO_CUBE)) break;
    tried++;
    const more = assembliesIn(layout, costs, limit);
    if (more.length > 0)
      found = [...found, ...more].sort((a, b) => a.cost - b.cost).slice(0, MOST_ASSEMBLIES);
  }
  return found.filter(({ cost }) => cost <= found[0].cost + COST_MARGIN);
}

export function isLegal({ corners, edges }: Assembly): boolean {
  return corners.isBalanced && edges.isBalanced && corners.parity === edges.parity;
}

/** The colour of each sticker as pictured. */
export function coloursOf({ layout, corners, edges }: Assembly): number[] {
  const cube = Uint8Array.from(SOLVED);
  CORNERS.forEach((slot, at) => putPiece(cube, slot, corners.pieces[at]));
  EDGES.forEach((slot, at) => putPiece(cube, slot, edges.pieces[at]));
  return range(54).map((sticker) => layout.scheme[Math.floor(cube[layout.stickers.indexOf(sticker)] / 9)]);
}

function assembliesIn(layout: Layout, costs: Costs, limit: number): Assembly[] {
  const byPlace = layout.stickers.map((sticker) => layout.scheme.map((colour) => costs[sticker][colour]));
  const cornerFillings = fillingsOf(CORNERS, byPlace, limit - layout.ownCost);
  if (cornerFillings.length === 0) return [];
  const edgeFillings = fillingsOf(EDGES, byPlace, limit - layout.ownCost - cornerFillings[0].cost);
  const all = cornerFillings.flatMap((corners) =>
    edgeFillings.map((edges) => ({
      layout,
      corners,
      edges,
      cost: layout.ownCost + corners.cost + edges.cost,
    })),
  );
  return all.filter(({ cost }) => cost <= Math.min(limit, all[0].cost + COST_MARGIN));
}
