// How much a grid in a picture looks like a face: even stickers, with a seam between each two.
import { CENTRE } from './face-turns.ts';
import { CELLS } from './grids.ts';
import { mean, median, range } from './numbers.ts';
import { distance } from './patches.ts';
import type { Projection } from './projection.ts';
import { contains, edgeAt, type Point, type Raster } from './raster.ts';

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

const NEIGHBOURS = range(9).flatMap((second) =>
  range(second)
    .filter((first) => distance(CELLS[first], CELLS[second]) === 1)
    .map((first) => [first, second]),
);

/** From 0 to 1. */
export function evidenceFor(project: Projection, raster: Raster): number {
  if (!CELLS.every((cell) => contains(raster, project(...cell)))) return 0;
  const roughness = CELLS.map((cell) => roughnessOf(cell, project, raster));
  // A logo is no fault.
  roughness[CENTRE] = Math.min(roughness[CENTRE], median(roughness));
  const seams = NEIGHBOURS.map(([first, second]) => {
    const seam = seamBetween(CELLS[first], CELLS[second], project, raster);
    return clarity(seam / (Math.max(roughness[first], roughness[second]) + LEAST_ROUGHNESS));
  });
  return mean(seams);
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

/** A seam must be met wherever it is crossed, so the second weakest crossing speaks for it. */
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
