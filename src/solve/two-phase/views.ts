import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { centreOf, faceOf, FACES } from '../../cube/geometry.ts';
import { faceTurn, invert, type Move, simplify, WHOLE_CUBE } from '../../cube/move.ts';
import { byCentres, placesOf } from '../../cube/orientation.ts';
import { type Spots, spotsOf } from './spots.ts';

/** The same problem seen another way, and how its solution becomes one of the cube itself. */
export interface View {
  readonly spots: Spots;
  readonly translate: (turns: readonly number[]) => Move[];
}

/** The rotations that stand each axis upright. */
const ROTATIONS: readonly Move[][] = [
  [],
  [{ axis: 0, layers: WHOLE_CUBE, turns: 1 }],
  [{ axis: 2, layers: WHOLE_CUBE, turns: 1 }],
];

/** Six views, or fewer for a symmetric cube. The one with most misoriented pieces prunes best, so it is first. */
export function viewsOf(cube: Cube): View[] {
  const views = ROTATIONS.flatMap((rotation) => normalAndInverse(cube, rotation));
  const bySpots = new Map(views.map((view) => [view.spots.join(), view]));
  return [...bySpots.values()].sort((a, b) => misoriented(b) - misoriented(a));
}

function normalAndInverse(cube: Cube, rotation: readonly Move[]): View[] {
  const held = apply(SOLVED, rotation);
  const upright = byCentres(apply(cube, rotation));
  const moveOf = (turn: number): Move => {
    const rotatedFace = FACES[Math.floor(turn / 3)];
    return faceTurn(faceOf(held[centreOf(rotatedFace)]), (turn % 3) + 1);
  };
  return [
    { spots: spotsOf(upright), translate: (turns) => simplify(turns.map(moveOf)) },
    { spots: spotsOf(placesOf(upright)), translate: (turns) => simplify(invert(turns.map(moveOf))) },
  ];
}

function misoriented({ spots }: View): number {
  return spots.filter((spot) => spot & 3).length;
}
