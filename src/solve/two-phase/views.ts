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

/** The cube with each axis upright, and the inverse of each: up to six, fewer for a symmetric cube. The least oriented, which prunes best, is first. */
export function viewsOf(cube: Cube): View[] {
  const rotations: Move[][] = [
    [],
    [{ axis: 0, layers: WHOLE_CUBE, turns: 1 }],
    [{ axis: 2, layers: WHOLE_CUBE, turns: 1 }],
  ];
  const views = rotations.flatMap((rotation): View[] => {
    const [held, upright] = [apply(SOLVED, rotation), byCentres(apply(cube, rotation))];
    const moveOf = (turn: number): Move =>
      faceTurn(faceOf(held[centreOf(FACES[Math.floor(turn / 3)])]), (turn % 3) + 1);
    return [
      { spots: spotsOf(upright), translate: (turns) => simplify(turns.map(moveOf)) },
      { spots: spotsOf(placesOf(upright)), translate: (turns) => simplify(invert(turns.map(moveOf))) },
    ];
  });
  const distinct = [...new Map(views.map((view) => [view.spots.join(), view])).values()];
  return distinct.sort((a, b) => misoriented(b) - misoriented(a));
}

function misoriented({ spots }: View): number {
  return spots.filter((spot) => spot & 3).length;
}
