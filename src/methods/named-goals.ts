// The goals that a search can be given by name.
import type { Cube } from '../cube/cube.ts';
import { isCentre } from '../cube/geometry.ts';
import { byGoal, type Goal, goalOf, isMet } from '../cube/goal.ts';
import type { Move } from '../cube/move.ts';
import { byCentres } from '../cube/orientation.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { FACE_TURNS } from '../solve/find/layers.ts';
import { findNow } from '../solve/find/run.ts';
import type { Query } from '../solve/find/search.ts';
import { targetOf, targetOfStickers } from '../solve/find/target.ts';
import {
  BLOCKS_AND_CORNERS,
  BOTH_BLOCKS,
  CROSS,
  EDGES_ORIENTED,
  EO_CROSS,
  EO_LINE,
  FIRST_BLOCK,
  PAIRS,
  SOLVED_CUBE,
  TOP_FACE,
  TWO_LAYERS,
} from './goals.ts';

interface NamedGoal {
  /** Any one of them will do. */
  readonly goals: readonly Goal[];
  /** If a cube meets this already, that gives the colours, and not its centres. */
  readonly coloursFrom?: Goal;
}

const TABLE = {
  solved: { goals: [SOLVED_CUBE] },
  cross: { goals: [CROSS] },
  xcross: { goals: PAIRS.map((solved) => goalOf({ solved }, CROSS)) },
  eo: { goals: [EDGES_ORIENTED] },
  eoline: { goals: [EO_LINE] },
  eocross: { goals: [EO_CROSS] },
  'first-block': { goals: [FIRST_BLOCK] },
  'second-block': { goals: [BOTH_BLOCKS], coloursFrom: FIRST_BLOCK },
  f2l: { goals: [TWO_LAYERS] },
  oll: { goals: [TOP_FACE] },
  cmll: { goals: [BLOCKS_AND_CORNERS], coloursFrom: FIRST_BLOCK },
};

export type GoalName = keyof typeof TABLE;
const NAMED_GOALS: Record<GoalName, NamedGoal> = TABLE;
export const GOAL_NAMES = Object.keys(TABLE) as GoalName[];

/** The cube and the target of a search. `shown` are the stickers that are not grey, where some are. */
export function aimAt(
  name: GoalName,
  cube: Cube,
  shown?: readonly number[],
): Result<Pick<Query, 'cube' | 'target'>, { code: 'grey-goal' }> {
  const { goals, coloursFrom } = NAMED_GOALS[name];
  const numbered = coloursFrom && isMet(coloursFrom, cube) ? byGoal(coloursFrom, cube) : byCentres(cube);
  if (!shown) return success({ cube: numbered, target: targetOf(goals) });
  const stickers = [...numbered].filter((_, place) => shown.includes(cube[place]));
  if (name === 'solved') return success({ cube: numbered, target: targetOfStickers(stickers) });
  const isShown = (sticker: number): boolean => isCentre(sticker) || stickers.includes(sticker);
  const known = goals.filter(({ solved, oriented }) => [...solved, ...oriented].every(isShown));
  return known.length > 0
    ? success({ cube: numbered, target: targetOf(known) })
    : failure({ code: 'grey-goal' });
}

/** Every shortest way to a goal by turns of the faces, the easiest first. */
export function shortestWays(name: GoalName, cube: Cube): (readonly Move[])[] {
  const aim = aimAt(name, cube);
  const found = aim.ok && findNow({ ...aim.value, layers: FACE_TURNS, count: 'all' });
  return found && found.ok ? found.value.solutions.map(({ moves }) => moves) : [];
}

/** Any one of them will do. */
export function goalsNamed(name: GoalName): readonly Goal[] {
  return NAMED_GOALS[name].goals;
}
