// Flat pictures of a cube, as the outline of each sticker.
import { type Face, faceOf, FACES, FRAMES, STICKERS, type Vector, vector } from '../cube/geometry.ts';
import { NET_GRID } from '../cube/net.ts';

export interface Drawing {
  readonly viewBox: string;
  /** An SVG path for the plastic behind the stickers. */
  readonly body: string;
  readonly stickers: readonly { place: number; path: string }[];
}

export type PictureView = 'cube' | 'below' | 'top' | 'net' | 'face';

type Point = readonly [number, number];

const SQUARE: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const HALF_STICKER = 0.37;

export function drawingOf(view: PictureView): Drawing {
  return { cube: () => corner(1), below: () => corner(-1), top, net, face }[view]();
}

/** From above the front right corner, or with -1 from below it. */
function corner(side: 1 | -1): Drawing {
  const outline = (place: number, half: number): string => {
    const { normal, right, down } = FRAMES[faceOf(place)];
    const { cubie } = STICKERS[place];
    const corners = SQUARE.map(([a, b]) =>
      vector((axis) => cubie[axis] + 0.5 * normal[axis] + half * (a * right[axis] + b * down[axis])),
    );
    return pathOf(corners.map((point) => projected(point, side)));
  };
  const seen: Face[] = [side === 1 ? 'U' : 'D', 'F', 'R'];
  const places = [...STICKERS.keys()].filter((place) => seen.includes(faceOf(place)));
  const body = places.filter((place) => place % 9 === 4).map((centre) => outline(centre, 1.5));
  return {
    viewBox: '-2.9 -3.25 5.8 6.5',
    body: body.join(''),
    stickers: places.map((place) => ({ place, path: outline(place, HALF_STICKER) })),
  };
}

// Without some perspective, a cube seen from below looks like the corner of a room.
function projected([x, y, z]: Vector, side: 1 | -1): Point {
  const nearness = 1 / (1 - 0.045 * (x + side * y + z));
  return [0.8 * nearness * (x - z), nearness * (0.42 * side * (x + z) - 0.98 * y)];
}

/** The top layer from above, as cubers draw a case. */
function top(): Drawing {
  const stickers = [...STICKERS.entries()]
    .filter(([, { cubie }]) => cubie[1] === 1)
    .map(([place, { cubie, normal }]) => {
      const centre: Point = [cubie[0] + 0.72 * normal[0], cubie[2] + 0.72 * normal[2]];
      return { place, path: box(centre, normal[0] ? 0.09 : HALF_STICKER, normal[2] ? 0.09 : HALF_STICKER) };
    });
  return { viewBox: '-2.1 -2.1 4.2 4.2', body: box([0, 0], 1.93), stickers };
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
    stickers: STICKERS.map((_, place) => ({ place, path: box(centreOf(place), HALF_STICKER) })),
  };
}

/** Nine stickers, numbered from 0. */
function face(): Drawing {
  const stickers = Array.from({ length: 9 }, (_, place) => ({
    place,
    path: box([place % 3, Math.floor(place / 3)], HALF_STICKER),
  }));
  return { viewBox: '-0.65 -0.65 3.3 3.3', body: box([1, 1], 1.5), stickers };
}

function box([x, y]: Point, halfWidth: number, halfHeight = halfWidth): string {
  return pathOf(SQUARE.map(([a, b]) => [x + a * halfWidth, y + b * halfHeight]));
}

function pathOf(points: readonly Point[]): string {
  return `M${points.map((point) => point.map((value) => value.toFixed(2)).join()).join(' ')}z`;
}
