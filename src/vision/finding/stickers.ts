// Takes each sticker's colour from a picture, leaving out logos, glare and worn spots.
import { CENTRE } from '../face-turns.ts';
import { average } from '../matrix.ts';
import { cheapest, range, sum } from '../../cube/numbers.ts';
import { CELLS, ringOf, type Projection } from './projection.ts';
import { colourAt, contains, type Point, type Raster } from './raster.ts';
import type { Rgb } from '../types.ts';

/** Where a sticker is sampled, in cells from its middle. A centre is sampled round its logo. */
const SPOTS = range(49).map((at): Point => [((at % 7) - 3) * 0.08, (Math.floor(at / 7) - 3) * 0.08]);
const CENTRE_SPOTS = [0.24, 0.29, 0.34].flatMap(ringOf);
/** Samples this close, summed over the channels, are of one colour. */
const SAME_COLOUR = 60;

/** Every sticker's middle must be in the picture. */
export function stickersOf(project: Projection, raster: Raster): Rgb[] {
  return CELLS.map(([column, row], at) => {
    const spots = at === CENTRE ? CENTRE_SPOTS : SPOTS;
    const points = spots.map(([across, down]) => project(column + across, row + down));
    return commonestColour(
      points.filter((point) => contains(raster, point)).map((point) => colourAt(raster, point)),
    );
  });
}

function commonestColour(samples: readonly Rgb[]): Rgb {
  const commonest = cheapest(samples, (sample) =>
    sum(samples.map((other) => Math.min(SAME_COLOUR, gap(sample, other)))),
  );
  const [red, green, blue] = average(samples.filter((sample) => gap(sample, commonest) < SAME_COLOUR));
  return [Math.round(red), Math.round(green), Math.round(blue)];
}

function gap(a: Rgb, b: Rgb): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);
}
