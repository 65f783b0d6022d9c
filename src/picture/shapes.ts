// Flat pictures of a cube, as the outline of each sticker.
import { type Face, faceOf, FACES, FRAMES, STICKERS, type Vector, vector } from '../cube/geometry.ts';
import { NET_GRID } from '../cube/net.ts';

export interface Drawing {
  readonly viewBox: string;
  /** An SVG path for the plastic behind the stickers. */
  readonly body: string;
  readonly stickers: readonly { place: number; path: string; centre: Point }[];
}

export type PictureView = 'cube' | 'below' | 'top' | 'net' | 'face';

export type Point = readonly [number, number];

const SQUARE: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const HALF_STICKER = 0.37;
/** The camera: its angles in radians, its distance in cubies, and the scale that fills the picture. */
const YAW = 0.58;
const PITCH = 0.52;
const DISTANCE = 16;
const SIZE = 1.2;

const DRAWERS = { cube: () => corner(1), below: () => corner(-1), top, net, face };
const drawings: Partial<Record<PictureView, Drawing>> = {};

export function drawingOf(view: PictureView): Drawing {
  drawings[view] ??= DRAWERS[view]();
  return drawings[view];
}

/** From above the front right corner, or with -1 from below it. */
function corner(side: 1 | -1): Drawing {
  const outline = (place: number, half: number): Point[] =>
    squareOn(place, half).map((point) => projected(point, side));
  const seen: Face[] = [side === 1 ? 'U' : 'D', 'F', 'R'];
  const places = [...STICKERS.keys()].filter((place) => seen.includes(faceOf(place)));
  const body = places.filter((place) => place % 9 === 4).map((centre) => pathOf(outline(centre, 1.5)));
  return {
    viewBox: '-2.9 -3.1 5.8 6.2',
    body: body.join(''),
    stickers: places.map((place) => ({
      place,
      path: pathOf(outline(place, HALF_STICKER)),
      centre: outline(place, 0)[0],
    })),
  };
}

/** A square in space, centred on a sticker. */
function squareOn(place: number, half: number): Vector[] {
  const { normal, right, down } = FRAMES[faceOf(place)];
  const { cubie } = STICKERS[place];
  return SQUARE.map(([a, b]) =>
    vector((axis) => cubie[axis] + 0.5 * normal[axis] + half * (a * right[axis] + b * down[axis])),
  );
}

// Seen from off the diagonal and with some perspective, a cube from below does not look like the corner of a room.
function projected([x, y, z]: Vector, side: 1 | -1): Point {
  const across = x * Math.cos(YAW) - z * Math.sin(YAW);
  const forward = x * Math.sin(YAW) + z * Math.cos(YAW);
  const down = forward * Math.sin(side * PITCH) - y * Math.cos(PITCH);
  const depth = forward * Math.cos(PITCH) + y * Math.sin(side * PITCH);
  const scale = SIZE / (1 - depth / DISTANCE);
  return [scale * across, scale * down - side * 0.15];
}

/** The top layer from above, as cubers draw a case. */
function top(): Drawing {
  const stickers = [...STICKERS.entries()]
    .filter(([, { cubie }]) => cubie[1] === 1)
    .map(([place, { cubie, normal }]) => {
      const centre: Point = [cubie[0] + 0.78 * normal[0], cubie[2] + 0.78 * normal[2]];
      return {
        place,
        centre,
        path: box(centre, normal[0] ? 0.15 : HALF_STICKER, normal[2] ? 0.15 : HALF_STICKER),
      };
    });
  return { viewBox: '-2.15 -2.15 4.3 4.3', body: box([0, 0], 2), stickers };
}

function net(): Drawing {
  const centreOf = (place: number): Point => {
    const [column, row] = NET_GRID[place];
    return [column + 0.4 * Math.floor(column / 3), row + 0.4 * Math.floor(row / 3)];
  };
  const body = FACES.map((_, at) => box(centreOf(9 * at + 4), 1.5)).join('');
  return {
    viewBox: '-0.65 -0.65 13.5 10.1',
    body,
    stickers: STICKERS.map((_, place) => square(place, centreOf(place))),
  };
}

/** Nine stickers, numbered from 0. */
function face(): Drawing {
  const stickers = Array.from({ length: 9 }, (_, place) => square(place, [place % 3, Math.floor(place / 3)]));
  return { viewBox: '-0.65 -0.65 3.3 3.3', body: box([1, 1], 1.5), stickers };
}

function square(place: number, centre: Point): Drawing['stickers'][number] {
  return { place, centre, path: box(centre, HALF_STICKER) };
}

function box([x, y]: Point, halfWidth: number, halfHeight = halfWidth): string {
  return pathOf(SQUARE.map(([a, b]) => [x + a * halfWidth, y + b * halfHeight]));
}

function pathOf(points: readonly Point[]): string {
  return `M${points.map((point) => point.map((value) => value.toFixed(2)).join()).join(' ')}z`;
}
