import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { centreOf, faceOf, FACES } from '../../cube/geometry.ts';
import { faceTurn, invert, type Move, simplify } from '../../cube/move.ts';
import { byCentres, placesOf } from '../../cube/orientation.ts';
import { symmetriesOf } from '../coordinates/own-symmetries.ts';
import { type Spots, spotsOf, UPRIGHTS } from '../coordinates/spots.ts';
import { ALL_TURNS, turnsIn } from '../coordinates/turns.ts';

/** The cube rotated and perhaps inverted, and how to turn a solution of that into one of the original. */
export interface View {
  readonly spots: Spots;
  /** The first turns to try. Of those that the cube's symmetry makes equivalent, only one is included. */
  readonly firstTurns: number;
  readonly translate: (turns: readonly number[]) => Move[];
}

/** Six views, or fewer for a symmetric cube. The one with most misoriented pieces prunes best, so it is first. */
export function viewsOf(cube: Cube): View[] {
  const views = UPRIGHTS.flatMap((rotation) =>
    [false, true].map((isInverse) => viewOf(cube, rotation, isInverse)),
  );
  const bySpots = new Map(views.map((view) => [view.spots.join(), view]));
  return [...bySpots.values()].sort((a, b) => misoriented(b) - misoriented(a));
}

function viewOf(cube: Cube, rotation: readonly Move[], isInverse: boolean): View {
  const held = apply(SOLVED, rotation);
  const upright = byCentres(apply(cube, rotation));
  const moveOf = (turn: number): Move => {
    const rotatedFace = FACES[Math.floor(turn / 3)];
    return faceTurn(faceOf(held[centreOf(rotatedFace)]), (turn % 3) + 1);
  };
  const seen = isInverse ? placesOf(upright) : upright;
  const translate = (turns: readonly number[]): Move[] =>
    simplify(isInverse ? invert(turns.map(moveOf)) : turns.map(moveOf));
  return { spots: spotsOf(seen), firstTurns: firstTurnsOf(seen), translate };
}

/** Only the symmetries that keep the axis upright count, since the phases are about that axis. */
function firstTurnsOf(cube: Cube): number {
  const upright = symmetriesOf(cube).filter(([imageOfU]) => imageOfU % 9 < 3);
  const firsts = turnsIn(ALL_TURNS).filter((turn) => upright.every((map) => map[turn] >= turn));
  return firsts.reduce((set, turn) => set | (1 << turn), 0);
}

function misoriented({ spots }: View): number {
  return spots.filter((spot) => spot & 3).length;
}
