// The rotations and reflections that leave a cube unchanged. Turns that they map to each other need only one
// search.
import type { Cube } from '../../cube/cube.ts';
import { stickerAt, STICKERS, type Vector, vector } from '../../cube/geometry.ts';
import { orientations } from '../../cube/orientation.ts';
import { ALL_TURNS, turnsIn } from './turns.ts';

/** For each turn, the one that a symmetry makes of it. */
export type TurnMap = readonly number[];

let all: { places: Cube; turns: TurnMap }[] | undefined;

/** The first is the identity. The cube's centres must be at home. */
export function symmetriesOf(cube: Cube): TurnMap[] {
  all ??= deriveAll();
  const keeps = (places: Cube): boolean =>
    STICKERS.every((_, place) => places[cube[place]] === cube[places[place]]);
  return all.filter(({ places }) => keeps(places)).map(({ turns }) => turns);
}

/** Where a rotation or a reflection takes each turn, given where it takes each place. */
export function turnMapOf(places: Cube, isReflection = false): TurnMap {
  return turnsIn(ALL_TURNS).map((turn) => {
    const face = Math.floor(places[9 * Math.floor(turn / 3) + 4] / 9);
    return 3 * face + (isReflection ? 2 - (turn % 3) : turn % 3);
  });
}

function deriveAll(): NonNullable<typeof all> {
  const mirror = (point: Vector): Vector => vector((axis) => (axis === 0 ? 0 - point[axis] : point[axis]));
  const reflection = STICKERS.map(({ cubie, normal }) => stickerAt(mirror(cubie), mirror(normal)));
  return orientations().flatMap(({ places }) => {
    const reflected = reflection.map((place) => places[place]);
    return [
      { places, turns: turnMapOf(places) },
      { places: reflected, turns: turnMapOf(reflected, true) },
    ];
  });
}
