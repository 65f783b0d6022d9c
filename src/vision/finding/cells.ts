// Places on a face are counted in cells from its middle.
import { range } from '../../cube/numbers.ts';
import type { Point } from './raster.ts';

const RING_POINTS = 16;

/** The stickers' middles, row by row. */
export const CELLS: readonly Point[] = range(9).map((at) => [(at % 3) - 1, Math.floor(at / 3) - 1]);

export function ringOf(radius: number): Point[] {
  const angles = range(RING_POINTS).map((step) => (2 * Math.PI * step) / RING_POINTS);
  return angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);
}
