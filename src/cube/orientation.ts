import { apply, type Cube, SOLVED } from './cube.ts';
import { AXES, centreOf, FACES } from './geometry.ts';
import { type Move, shortest, WHOLE_CUBE } from './move.ts';
import { type Colour, colours, type Scheme, SCHEMES } from './scheme.ts';

/** A way to hold the cube: the rotations that lead to it, and a solved cube held so. */
export interface Orientation {
  readonly moves: readonly Move[];
  readonly cube: Cube;
  /** For each sticker, its place in that cube. */
  readonly places: Cube;
}

let allOrientations: Orientation[] | undefined;

/** All 24, those with the fewest rotations first. */
export function orientations(): readonly Orientation[] {
  allOrientations ??= deriveOrientations();
  return allOrientations;
}

function deriveOrientations(): Orientation[] {
  const rotations = AXES.flatMap((axis) =>
    [1, -1, 2].map((turns) => shortest({ axis, layers: WHOLE_CUBE, turns })),
  );
  const singles = rotations.map((move) => [move]);
  const pairs = rotations.flatMap((first) => rotations.map((second) => [first, second]));
  const candidates = [[], ...singles, ...pairs].map((moves) => {
    const cube = apply(SOLVED, moves);
    return { moves, cube, places: placesOf(cube) };
  });
  // One corner sticker is enough to tell orientations apart.
  return candidates.filter(
    ({ cube }, at) => candidates.findIndex((other) => other.cube[0] === cube[0]) === at,
  );
}

/** The same arrangement in another numbering: sticker `n` becomes `numbers[n]`. */
export function renumbered(cube: Cube, numbers: ArrayLike<number>): Cube {
  const result = new Uint8Array(54);
  for (let place = 0; place < 54; place++) result[place] = numbers[cube[place]];
  return result;
}

/** For each sticker, the place where it now is. */
export function placesOf(cube: Cube): Cube {
  const places = new Uint8Array(54);
  for (let place = 0; place < 54; place++) places[cube[place]] = place;
  return places;
}

/** The cube as it is held, with each sticker numbered by the place where it belongs among these centres. */
export function byCentres(cube: Cube): Cube {
  return renumbered(cube, homesOn(cube));
}

/** For each sticker, the place where it belongs among a cube's centres as they are held. */
export function homesOn(cube: Cube): Cube {
  return orientationOf(cube)?.places ?? SOLVED;
}

/** The way in which a cube is held, by its centres. */
export function orientationOf(cube: Cube): Orientation | undefined {
  return orientations().find((held) => held.cube[4] === cube[4] && held.cube[13] === cube[13]);
}

/** The cube held with one centre sticker at the bottom. */
export function withBottom(cube: Cube, centre: number): Cube {
  const orientation = orientations().find((held) => cube[held.cube[centreOf('D')]] === centre);
  return apply(cube, orientation?.moves ?? []);
}

/** The standard colours with one of them at the bottom, and green in front where it can be. */
export function schemeOn(bottom: Colour): Scheme {
  const schemes = orientations()
    .map(({ cube }) => colours(cube, SCHEMES.wca).filter((_, place) => place % 9 === 4))
    .filter((scheme) => scheme[FACES.indexOf('D')] === bottom);
  return schemes.find((scheme) => scheme[FACES.indexOf('F')] === 'G') ?? schemes[0];
}
