import { apply, type Cube, isSolved } from '../cube/cube.ts';
import { centreOf } from '../cube/geometry.ts';
import { orientations } from '../cube/orientation.ts';
import type { Slot } from '../cube/pieces.ts';
import { success } from '../cube/result.ts';
import { SCHEMES } from '../cube/scheme.ts';
import { movesIn, type Problem, type Solver, type Step } from '../solve/solver.ts';
import { BOTTOM_CORNERS, BOTTOM_EDGES, cheapest, MIDDLE_EDGES, Position } from './position.ts';

/** Gives the next steps of one stage, and none once the stage is done. */
export type StagePlan = (position: Position) => readonly Step[];

const MOST_STEPS = 60;

/** A solver that picks a first layer, and then works through some stages in order. */
export function byStages(stages: readonly StagePlan[]): Solver {
  return (problem) => {
    if (isSolved(problem.cube)) return success({ steps: [] });
    const start = new Position(problem.cube);
    const held = withFirstLayerDown(start, problem);
    const steps: Step[] = [];
    if (held !== start) steps.push(start.stepTo(held, 'cross', 'first-layer', [[held.cube[centreOf('D')]]]));
    for (const stage of stages) steps.push(...completeStage(stage, after(problem.cube, steps)));
    return success({ steps });
  };
}

function completeStage(stage: StagePlan, start: Cube): Step[] {
  const steps: Step[] = [];
  let cube = start;
  while (steps.length <= MOST_STEPS) {
    const next = stage(new Position(cube));
    if (next.length === 0) return steps;
    steps.push(...next);
    cube = after(cube, next);
  }
  throw new Error(`The ${steps[0].stage} stage does not end`);
}

function after(cube: Cube, steps: readonly Step[]): Cube {
  return apply(cube, movesIn({ steps }));
}

/** The face with the most work done goes to the bottom; white wins a tie, and then the fewest rotations. */
function withFirstLayerDown(start: Position, { scheme = SCHEMES.classic, firstLayer }: Problem): Position {
  const oneForEachFace = orientations().filter(
    ({ moves }) => moves.length === 0 || (moves.length === 1 && moves[0].axis !== 1),
  );
  const scored = oneForEachFace.map(({ moves }) => {
    const position = start.after('hold', moves);
    const centre = position.cube[centreOf('D')];
    const white = Number(scheme[Math.floor(centre / 9)] === 'W');
    return { position, cost: centre === firstLayer ? -Infinity : -(2 * workDone(position) + white) };
  });
  return cheapest(scored)?.position ?? start;
}

/** The cross comes first, and the middle layer counts only once there is one. */
function workDone(position: Position): number {
  const solvedCount = (slots: readonly Slot[]): number =>
    slots.filter((slot) => position.isDone(slot)).length;
  const cross = solvedCount(BOTTOM_EDGES);
  const middle = cross === 4 ? solvedCount(MIDDLE_EDGES) : 0;
  return 10 * cross + solvedCount(BOTTOM_CORNERS) + middle;
}
