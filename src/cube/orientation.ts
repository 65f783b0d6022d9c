import { apply, type Cube, SOLVED } from './cube.ts';
import { AXES } from './geometry.ts';
import { type Move, shortest, WHOLE_CUBE } from './move.ts';

/** A way to hold the cube: the rotations that lead to it, and a solved cube held so. */
export interface Orientation {
  readonly moves: readonly Move[];
  readonly cube: Cube;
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
  const candidates = [[], ...singles, ...pairs].map((moves) => ({ moves, cube: apply(SOLVED, moves) }));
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
  const held = orientations().find((each) => each.cube[4] === cube[4] && each.cube[13] === cube[13]);
  return renumbered(cube, placesOf(held?.cube ?? SOLVED));
}
