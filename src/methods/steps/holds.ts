// The 24 ways to hold a cube, by number, and moves as they are written in each.
import { apply, type Cube } from '../../cube/cube.ts';
import { AXES, centreOf, faceOf } from '../../cube/geometry.ts';
import { faceTurn, type Move, SLICE, WHOLE_CUBE } from '../../cube/move.ts';
import { range } from '../../cube/numbers.ts';
import { orientations } from '../../cube/orientation.ts';

/** Holds are numbered as `orientations()` lists them, so 0 has the centres at home. */
const HOLDS = orientations();
const [TOP, RIGHT] = [centreOf('U'), centreOf('R')];
const AXIS_MOVES = AXES.map((axis): Move => ({ axis, layers: WHOLE_CUBE, turns: 1 }));

export function holdOf(cube: Cube): number {
  return HOLDS.findIndex((held) => held.cube[TOP] === cube[TOP] && held.cube[RIGHT] === cube[RIGHT]);
}

/** For each hold and axis, the hold after 0 to 3 quarter rotations. */
const ROTATED = HOLDS.map(({ cube }) =>
  AXIS_MOVES.map((move) => range(4).map((turns) => holdOf(apply(cube, [{ ...move, turns }])))),
);

/** For each hold, where the faces R, U and F of the home hold are. */
const AXES_IN = HOLDS.map(({ places }) =>
  (['R', 'U', 'F'] as const).map((face) => faceTurn(faceOf(places[centreOf(face)]))),
);

const HOME_AXES = AXES_IN.map((faces) =>
  AXES.map((axis) => AXES[faces.findIndex((face) => face.axis === axis)]),
);

/** A move that turns the slice turns the centres, and so the hold. */
export function holdAfter(hold: number, { axis, layers, turns }: Move): number {
  return layers & SLICE ? ROTATED[hold][axis][turns & 3] : hold;
}

/** A move of the home hold, as it is written in another. */
export function writtenIn(hold: number, move: Move): Move {
  const { axis, turns: side } = AXES_IN[hold][move.axis];
  return side > 0 ? { ...move, axis } : { axis, layers: oppositeLayers(move.layers), turns: -move.turns };
}

/** The reverse of `writtenIn`. */
export function writtenAtHome(hold: number, move: Move): Move {
  const axis = HOME_AXES[hold][move.axis];
  return AXES_IN[hold][axis].turns > 0
    ? { ...move, axis }
    : { axis, layers: oppositeLayers(move.layers), turns: -move.turns };
}

/** The other layers turned the other way, which does the same but for a rotation. */
export function complementOf({ axis, layers, turns }: Move): Move {
  return { axis, layers: layers ^ WHOLE_CUBE, turns: -turns };
}

export function rotationsBetween(from: number, to: number): readonly Move[] {
  return rotationsToAny(from, [to]);
}

/** The fewest rotations to any of some holds. */
export function rotationsToAny(hold: number, upright: readonly number[]): readonly Move[] {
  return HOLDS.find(({ moves }) => upright.includes(moves.reduce(holdAfter, hold)))?.moves ?? [];
}

function oppositeLayers(layers: number): number {
  return ((layers & 1) << 2) | (layers & SLICE) | (layers >> 2);
}
