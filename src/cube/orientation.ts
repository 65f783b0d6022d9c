import { apply, type Cube, SOLVED } from './cube.ts';
import { AXES } from './geometry.ts';
import { type Move, shortest, WHOLE_CUBE } from './move.ts';

/** A way to hold the cube: the rotations that lead to it, and a solved cube held so. */
export interface Orientation {
  readonly moves: readonly Move[];
  readonly cube: Cube;
}

let known: Orientation[] | undefined;

/** All 24, those with the fewest rotations first. */
export function orientations(): readonly Orientation[] {
  if (known) return known;
  const single = AXES.flatMap((axis) =>
    [1, -1, 2].map((turns) => shortest({ axis, layers: WHOLE_CUBE, turns })),
  );
  known = [
    [],
    ...single.map((move) => [move]),
    ...single.flatMap((first) => single.map((second) => [first, second])),
  ]
    .map((moves) => ({ moves, cube: apply(SOLVED, moves) }))
    .filter(({ cube }, at, all) => all.findIndex((other) => other.cube[0] === cube[0]) === at);
  return known;
}

/** The same arrangement with each sticker renamed: sticker `n` becomes `names[n]`. */
export function renamed(cube: Cube, names: ArrayLike<number>): Cube {
  const result = new Uint8Array(54);
  for (let place = 0; place < 54; place++) result[place] = names[cube[place]];
  return result;
}

/** For each sticker, the place where it now is. */
export function placesOf(cube: Cube): Cube {
  const places = new Uint8Array(54);
  for (let place = 0; place < 54; place++) places[cube[place]] = place;
  return places;
}

/** The cube as it is held, with each sticker named after the place where it belongs among these centres. */
export function byCentres(cube: Cube): Cube {
  const held = orientations().find((way) => way.cube[4] === cube[4] && way.cube[13] === cube[13]);
  return renamed(cube, placesOf(held?.cube ?? SOLVED));
}
