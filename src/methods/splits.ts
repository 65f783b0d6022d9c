// A solve cut into the steps of a method.
import { apply, type Cube, isSolved, SOLVED } from '../cube/cube.ts';
import { centreOf } from '../cube/geometry.ts';
import { type Goal, heldFor, isInGoal, isMet, reachesTop } from '../cube/goal.ts';
import { type Move, WHOLE_CUBE } from '../cube/move.ts';
import { type Orientation, orientations, renumbered } from '../cube/orientation.ts';
import { type Case, isIntuitive } from './cases.ts';
import type { Method } from './methods.ts';
import { caseOn } from './recognition.ts';

export interface Split<Name extends string> {
  readonly stage: Name;
  /** How many moves had been made when it ended. */
  readonly end: number;
  /** The centre sticker of the colour that the method has at the bottom. */
  readonly centre: number;
  readonly lastLayerCase?: Case;
}

/** A solve as it looks if one choice of colours is the method's bottom and front. */
interface Candidate {
  readonly centre: number;
  readonly held: readonly Cube[];
  readonly ends: readonly number[];
}

const MOST_MOVES = 2000;
const BOTTOM = centreOf('D');
const Y_ROTATED = apply(SOLVED, [{ axis: 1, layers: WHOLE_CUBE, turns: 1 }]);

/** The colours are those in which the steps below the top layer were done first. An unfinished solve has no splits. */
export function splitSolve<Name extends string>(
  method: Method<Name>,
  start: Cube,
  moves: readonly Move[],
): Split<Name>[] {
  if (moves.length > MOST_MOVES) return [];
  const cubes = [start];
  for (const move of moves) cubes.push(apply(cubes[cubes.length - 1], [move]));
  if (!isSolved(cubes[cubes.length - 1])) return [];
  const candidates = holdsFor(method).map((hold) => candidateOf(method, cubes, hold));
  const [{ centre, held, ends }] = candidates.sort((a, b) => compareEnds(method, a.ends, b.ends));
  return method.map(({ name, set }, at) => {
    const found = set && caseOn(set, held[ends[at - 1] ?? 0]);
    const lastLayerCase = found && !isIntuitive(found) ? found : undefined;
    return { stage: name, end: ends[at], centre, lastLayerCase };
  });
}

/** All 24, or one for each bottom colour where the front makes no difference to any goal. */
function holdsFor(method: Method): Orientation[] {
  const holds = orientations().toSorted((a, b) => a.cube[BOTTOM] - b.cube[BOTTOM]);
  return method.every(({ goal }) => isSameFromEverySide(goal))
    ? holds.filter((_, at) => at % 4 === 0)
    : holds;
}

function isSameFromEverySide(goal: Goal): boolean {
  return [...goal.solved, ...goal.oriented].every((sticker) => isInGoal(goal, Y_ROTATED[sticker]));
}

function candidateOf(method: Method, cubes: readonly Cube[], hold: Orientation): Candidate {
  const held = cubes.map((cube) => heldFor(method[0].goal, renumbered(cube, hold.places)));
  const ends = method.map(({ goal }) => held.findIndex((cube) => isMet(goal, cube)));
  return { centre: hold.cube[BOTTOM], held, ends };
}

/** The last step below the top layer decides, and then each one before it. */
function compareEnds(method: Method, a: readonly number[], b: readonly number[]): number {
  const differences = method.map(({ goal }, at) => (at === 0 || !reachesTop(goal) ? a[at] - b[at] : 0));
  return differences.findLast((difference) => difference !== 0) ?? 0;
}
