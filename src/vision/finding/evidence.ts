// How much a grid in a picture looks like a face: even stickers, with a seam between each two.
import { CENTRE } from '../face-turns.ts';
import { mean, median, range } from '../../cube/numbers.ts';
import { distance } from './patches.ts';
import { CELLS, ringOf, type Projection } from './projection.ts';
import { colourAt, contains, contrastOf, edgeAt, type Point, type Raster } from './raster.ts';

/** Offsets from a sticker's middle that are well inside it, in cells. */
const INSIDE = [-0.22, -0.11, 0, 0.11, 0.22];
/** Where a seam is looked for, on the way from one sticker's middle to the next. */
const SEAM_FROM = 0.25;
const SEAM_TO = 0.75;
/** Even a perfectly smooth sticker is taken to have edges this strong. */
const LEAST_ROUGHNESS = 0.006;
/** A seam counts from this many times its stickers' roughness, and in full from that many. */
const FAINT_SEAM = 2;
const CLEAR_SEAM = 7;

/** A ring inside a sticker, and the most by which its colour changes from one point to the next. */
const RIM = ringOf(0.27);
const MOST_STEP = 0.2;
/** A grid continues in a direction if it keeps this share of its score when shifted by one cell. */
const CONTINUATION_SHARE = 0.9;
const OUTLINE_WEIGHT = 0.5;

const NEIGHBOURS = range(9).flatMap((second) =>
  range(second)
    .filter((first) => distance(CELLS[first], CELLS[second]) === 1)
    .map((first) => [first, second]),
);

const DIRECTIONS = CELLS.filter((cell) => Math.hypot(...cell) === 1);
/** Each outer side of a sticker, by the cell beyond it. */
const OUTLINE = CELLS.flatMap(([column, row], sticker) =>
  DIRECTIONS.map(([across, down]) => ({ sticker, beyond: [column + across, row + down] as const })),
).filter(({ beyond }) => beyond.some((offset) => Math.abs(offset) > 1));

/** From 0 to 1. */
export function evidenceFor(project: Projection, raster: Raster): number {
  if (!CELLS.every((cell) => contains(raster, project(...cell)))) return 0;
  const roughness = CELLS.map((cell) => roughnessOf(cell, project, raster));
  const evenness = CELLS.map((cell) => evennessOf(cell, project, raster));
  // The centre may have a logo, so it never scores worse than the median.
  roughness[CENTRE] = Math.min(roughness[CENTRE], median(roughness));
  evenness[CENTRE] = Math.max(evenness[CENTRE], median(evenness));
  const seams = NEIGHBOURS.map(([first, second]) => {
    const seam = seamBetween(CELLS[first], CELLS[second], project, raster);
    return clarity(seam / (Math.max(roughness[first], roughness[second]) + LEAST_ROUGHNESS));
  });
  return mean(seams) * mean(evenness) * (1 - OUTLINE_WEIGHT * gapsInOutline(roughness, project, raster));
}

/** The share of the outline that is in the picture but has no edge, as where a grid has slipped onto the table. */
function gapsInOutline(roughness: readonly number[], project: Projection, raster: Raster): number {
  const gaps = OUTLINE.map(({ sticker, beyond }) => {
    if (!contains(raster, project(...beyond))) return 0;
    const edge = seamBetween(CELLS[sticker], beyond, project, raster);
    return 1 - clarity(edge / (roughness[sticker] + LEAST_ROUGHNESS));
  });
  return mean(gaps);
}

/** Whether the grid continues in two directions, as on a tiled wall. One direction may be the cube's next face. */
export function isPartOfLargerGrid(project: Projection, raster: Raster): boolean {
  const least = CONTINUATION_SHARE * evidenceFor(project, raster);
  const continues = ([across, down]: Point): boolean =>
    evidenceFor((column, row) => project(column + across, row + down), raster) > least;
  return DIRECTIONS.filter(continues).length >= 2;
}

/** From 0, where something else cuts into the cell, to 1. Shade and glare change a colour by smaller steps. */
function evennessOf([column, row]: Point, project: Projection, raster: Raster): number {
  const rim = RIM.map(([across, down]) => project(column + across, row + down));
  const colours = rim.filter((point) => contains(raster, point)).map((point) => colourAt(raster, point));
  const steps = colours.map((colour, at) => contrastOf(colour, colours[(at + 1) % colours.length]));
  return Math.min(1, Math.max(0, 2 - Math.max(...steps) / MOST_STEP));
}

function clarity(contrast: number): number {
  return Math.max(0, Math.min(1, Math.log(contrast / FAINT_SEAM) / Math.log(CLEAR_SEAM / FAINT_SEAM)));
}

function edgesAt(points: readonly Point[], raster: Raster): number[] {
  return points.filter((point) => contains(raster, point)).map((point) => edgeAt(raster, point));
}

function roughnessOf([column, row]: Point, project: Projection, raster: Raster): number {
  const points = INSIDE.flatMap((down) => INSIDE.map((across) => project(column + across, row + down)));
  return mean(edgesAt(points, raster));
}

/** A real seam shows wherever it is crossed, so its strength is that of the second weakest crossing. */
function seamBetween(from: Point, to: Point, project: Projection, raster: Raster): number {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  const crossings = INSIDE.map((aside) => {
    const at = (way: number): Point =>
      project(from[0] + way * across + aside * down, from[1] + way * down + aside * across);
    return strongestEdge(at(SEAM_FROM), at(SEAM_TO), raster);
  });
  return crossings.sort((a, b) => a - b)[1];
}

function strongestEdge(from: Point, to: Point, raster: Raster): number {
  const steps = Math.ceil(Math.min(distance(from, to), raster.width));
  let strongest = 0;
  for (let step = 0; step <= steps; step++) {
    const point: Point = [
      from[0] + ((to[0] - from[0]) * step) / steps,
      from[1] + ((to[1] - from[1]) * step) / steps,
    ];
    if (contains(raster, point)) strongest = Math.max(strongest, edgeAt(raster, point));
  }
  return strongest;
}
