// Maps a face into a picture. Places on a face are counted in cells, with the stickers' middles at -1, 0 and 1.
import type { Vector } from '../../cube/geometry.ts';
import { added, diagonal, dot, inverse, matrixSum, outerSquare, times, ZERO } from '../matrix.ts';
import { sum, range } from '../../cube/numbers.ts';
import type { Point } from './raster.ts';

export type Projection = (column: number, row: number) => Point;

export interface Match {
  readonly cell: Point;
  readonly point: Point;
}

/** Limits the perspective where there are too few points to measure it. */
const PERSPECTIVE_DAMPING = 0.3;
const PERSPECTIVE_ROUNDS = 3;

const RING_POINTS = 16;

/** The stickers' middles, row by row. */
export const CELLS: readonly Point[] = range(9).map((at) => [(at % 3) - 1, Math.floor(at / 3) - 1]);

export function ringOf(radius: number): Point[] {
  const angles = range(RING_POINTS).map((step) => (2 * Math.PI * step) / RING_POINTS);
  return angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);
}

/** By least squares, fitting the flat part and the perspective in turn. The cells must not all be in one line. */
export function projectionThrough(matches: readonly Match[]): Projection {
  let depth: Vector = [0, 0, 1];
  for (let round = 0; round < PERSPECTIVE_ROUNDS; round++)
    depth = added(depth, depthCorrection(matches, flatFit(matches, depth)));
  return flatFit(matches, depth);
}

function flatFit(matches: readonly Match[], depth: Vector): Projection {
  const onPlane = (column: number, row: number): Vector => {
    const nearness = 1 / (depth[0] * column + depth[1] * row + 1);
    return [column * nearness, row * nearness, nearness];
  };
  const terms = matches.map(({ cell }) => onPlane(...cell));
  const [toX, toY] = [0, 1].map((axis) =>
    regression(
      terms,
      matches.map(({ point }) => point[axis]),
      ZERO,
    ),
  );
  return (column, row) => {
    const term = onPlane(column, row);
    return [dot(toX, term), dot(toY, term)];
  };
}

/** One Gauss-Newton step: more depth draws a cell toward the middle of the face. */
function depthCorrection(matches: readonly Match[], project: Projection): Vector {
  const middle = project(0, 0);
  const rows = matches.flatMap(({ cell, point }) =>
    project(...cell).map((fitted, axis) => {
      const inward = middle[axis] - fitted;
      return { term: [inward * cell[0], inward * cell[1], 0] as const, miss: point[axis] - fitted };
    }),
  );
  const damping = PERSPECTIVE_DAMPING * sum(project(1, 0).map((along, axis) => (along - middle[axis]) ** 2));
  const terms = rows.map(({ term }) => term);
  return regression(
    terms,
    rows.map(({ miss }) => miss),
    [damping, damping, 1],
  );
}

function regression(terms: readonly Vector[], values: readonly number[], damping: Vector): Vector {
  const squares = terms.reduce((total, term) => matrixSum(total, outerSquare(term)), diagonal(damping));
  const products = terms.reduce((total, term, at) => added(total, term, values[at]), ZERO);
  return times(inverse(squares), products);
}
