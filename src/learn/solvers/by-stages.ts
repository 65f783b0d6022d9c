import { apply, type Cube, isSolved } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { orientations } from '../../cube/orientation.ts';
import type { Slot } from '../../cube/pieces.ts';
import { success } from '../../cube/result.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import type { Style } from '../../solve/lesson.ts';
import { movesIn, type Problem, type Solver, type Step } from '../../solve/solver.ts';
import { BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES } from '../../methods/goals.ts';
import { Position } from '../position.ts';

/** Gives the next steps of one stage, and none once the stage is done. */
export type StagePlan = (position: Position, style: Style) => readonly Step[];

const MOST_STEPS = 60;

/** A solver that picks a first layer, and then works through some stages in order. */
export function byStages(stages: readonly StagePlan[]): Solver {
  return (problem) => {
    if (isSolved(problem.cube)) return success({ steps: [] });
    const { cube, style = {} } = problem;
    const steps = firstLayerDown(new Position(cube), problem);
    for (const stage of stages) steps.push(...completeStage(stage, after(cube, steps), style));
    return success({ steps });
  };
}

function completeStage(stage: StagePlan, start: Cube, style: Style): Step[] {
  const steps: Step[] = [];
  let cube = start;
  while (steps.length <= MOST_STEPS) {
    const next = stage(new Position(cube), style);
    if (next.length === 0) return steps;
    steps.push(...next);
    cube = after(cube, next);
  }
  throw new Error(`The ${steps[0].stage} stage does not end`);
}

function after(cube: Cube, steps: readonly Step[]): Cube {
  return apply(cube, movesIn({ steps }));
}

/** Unless one is chosen, the face with the most work done goes to the bottom. */
function firstLayerDown(start: Position, problem: Problem): Step[] {
  const holds = holdsByWork(start, problem);
  const held = holds.find(({ cube }) => cube[centreOf('D')] === problem.firstLayer) ?? holds[0];
  if (held === start) return [];
  const situation = problem.firstLayer === undefined ? 'first-layer' : 'chosen-layer';
  return [start.stepTo(held, 'cross', situation, [[held.cube[centreOf('D')]]])];
}

/** One for each face. White wins a tie, and then the fewest rotations. */
function holdsByWork(start: Position, { scheme = SCHEMES.classic }: Problem): Position[] {
  const score = (held: Position): number =>
    2 * piecesDone(held) + Number(scheme[Math.floor(held.cube[centreOf('D')] / 9)] === 'W');
  return orientations()
    .filter(({ moves }) => moves.length === 0 || (moves.length === 1 && moves[0].axis !== 1))
    .map(({ moves }) => start.after('hold', moves))
    .sort((a, b) => score(b) - score(a));
}

/** The cross comes first, and the middle layer counts only once there is one. */
function piecesDone(position: Position): number {
  const solvedCount = (slots: readonly Slot[]): number =>
    slots.filter((slot) => position.isDone(slot)).length;
  const cross = solvedCount(BOTTOM_EDGES);
  const middle = cross === 4 ? solvedCount(MIDDLE_EDGES) : 0;
  return 10 * cross + solvedCount(BOTTOM_CORNERS) + middle;
}

/** The first of those with the least cost. */
export function lowestCost<Item extends { readonly cost: number }>(items: readonly Item[]): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    if (!best || item.cost < best.cost) best = item;
  }
  return best;
}

/** Only the items that have the sticker in focus, if any do. */
export function preferringFocus<Item>(
  items: Item[],
  stickersOf: (item: Item) => readonly number[],
  focus = -1,
): Item[] {
  const holding = items.filter((item) => stickersOf(item).includes(focus));
  return holding.length > 0 ? holding : items;
}
