// Finds the patches of even colour that are shaped like a sticker.
import { colourAt, type Point, type Raster } from './raster.ts';
import type { Rgb } from '../types.ts';

export interface Patch {
  readonly centre: Point;
  /** The side of a square of the same area. */
  readonly side: number;
  readonly colour: Rgb;
}

/** Patches are found at each edge threshold: low ones separate white from white, and high ones ignore noise. */
const EDGE_LEVELS = [0.025, 0.045, 0.08, 0.14, 0.25];
const LEAST_AREA = 20;
const MOST_AREA_SHARE = 1 / 6;
/** A parallelogram's area is 12 times the root of its covariance's determinant; holes and arms make it less. */
const LEAST_FULLNESS = 0.8;
const MOST_ELONGATION = 2.4;
const MOST_PATCHES = 150;

/** Largest first. */
export function patchesOf(raster: Raster): Patch[] {
  const all = EDGE_LEVELS.flatMap((level) => patchesWithin(raster, level)).sort((a, b) => b.side - a.side);
  const distinct: Patch[] = [];
  for (const patch of all)
    if (distinct.length < MOST_PATCHES && !distinct.some((larger) => isRepeat(patch, larger)))
      distinct.push(patch);
  return distinct;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

function isRepeat(patch: Patch, larger: Patch): boolean {
  return patch.side > 0.6 * larger.side && distance(patch.centre, larger.centre) < 0.2 * larger.side;
}

function patchesWithin(raster: Raster, level: number): Patch[] {
  const { edges, width } = raster;
  const open = new Uint8Array(edges.length);
  for (let at = 0; at < edges.length; at++) open[at] = Number(edges[at] < level);
  const region = new Int32Array(edges.length);
  const patches: Patch[] = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const area = flood(open, width, start, region);
    const isSized = area >= LEAST_AREA && area <= MOST_AREA_SHARE * edges.length;
    const patch = isSized ? patchOf(region.subarray(0, area), raster) : undefined;
    if (patch) patches.push(patch);
  }
  return patches;
}

/** Closes the open pixels that are joined to `start`, lists them in `region`, and counts them. */
function flood(open: Uint8Array, width: number, start: number, region: Int32Array): number {
  let area = 0;
  const take = (at: number): void => {
    open[at] = 0;
    region[area++] = at;
  };
  take(start);
  for (let next = 0; next < area; next++) {
    const at = region[next];
    if (at % width > 0 && open[at - 1]) take(at - 1);
    if (at % width < width - 1 && open[at + 1]) take(at + 1);
    if (at >= width && open[at - width]) take(at - width);
    if (at + width < open.length && open[at + width]) take(at + width);
  }
  return area;
}

function patchOf(region: Int32Array, raster: Raster): Patch | undefined {
  const { x, y, xx, xy, yy } = momentsOf(region, raster.width);
  const spread = Math.sqrt((xx - x * x) * (yy - y * y) - (xy - x * y) ** 2);
  const isFull = region.length >= LEAST_FULLNESS * 12 * spread;
  const isCompact = xx - x * x + (yy - y * y) <= spread * (MOST_ELONGATION + 1 / MOST_ELONGATION);
  if (!isFull || !isCompact) return undefined;
  // An edge lies between its own pixel and the next, and takes a pixel off the patch.
  return { centre: [x + 1, y + 1], side: Math.sqrt(region.length) + 1, colour: colourAt(raster, [x, y]) };
}

function momentsOf(region: Int32Array, width: number): Record<'x' | 'y' | 'xx' | 'xy' | 'yy', number> {
  const moments = { x: 0, y: 0, xx: 0, xy: 0, yy: 0 };
  const share = 1 / region.length;
  for (const at of region) {
    const x = at % width;
    const y = (at - x) / width;
    moments.x += share * x;
    moments.y += share * y;
    moments.xx += share * x * x;
    moments.xy += share * x * y;
    moments.yy += share * y * y;
  }
  return moments;
}
