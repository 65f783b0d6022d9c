import { apply, type Cube, isSolved } from '../cube/cube.ts';
import { centreOf } from '../cube/geometry.ts';
import { orientations } from '../cube/orientation.ts';
import { success } from '../cube/result.ts';
import { SCHEMES } from '../cube/scheme.ts';
import type { Problem, Solver, Step } from '../solve/solver.ts';
import { BOTTOM_CORNERS, BOTTOM_EDGES, cheapest, MIDDLE_EDGES, Position } from './position.ts';

/** Gives the next steps of one stage, and none once the stage is done. */
export type StagePlan = (position: Position) => readonly Step[];

const MOST_STEPS = 60;

/** A solver that picks a first layer, and then works through some stages in order. */
export function byStages(stages: readonly StagePlan[]): Solver {
  return (problem) => {
    if (isSolved(problem.cube)) return success({ steps: [] });
    const start = new Position(problem.cube);
    let position = withFirstLayerDown(start, problem);
    const steps =
      position === start
        ? []
        : [start.stepTo(position, 'cross', 'first-layer', [[position.cube[centreOf('D')]]])];
    position = new Position(position.cube);
    for (let stage = 0; stage < stages.length;) {
      const next = stages[stage](position);
      if (next.length === 0) stage++;
      else position = new Position(after(position.cube, next));
      if (steps.push(...next) > MOST_STEPS) throw new Error(`The ${next[0].stage} stage does not end`);
    }
    return success({ steps });
  };
}

function after(cube: Cube, steps: readonly Step[]): Cube {
  return apply(
    cube,
    steps.flatMap((step) => step.moves),
  );
}

/** The face with the most work done goes to the bottom; white wins a tie, and then the fewest rotations. */
function withFirstLayerDown(start: Position, { scheme = SCHEMES.classic, firstLayer }: Problem): Position {
  const ways = orientations().filter(
    ({ moves }) => moves.length === 0 || (moves.length === 1 && moves[0].axis !== 1),
  );
  const scored = ways.map(({ moves }) => {
    const position = start.after('hold', moves);
    const centre = position.cube[centreOf('D')];
    const white = Number(scheme[Math.floor(centre / 9)] === 'W');
    return { position, cost: centre === firstLayer ? -Infinity : -(2 * workDone(position) + white) };
  });
  return cheapest(scored)?.position ?? start;
}

/** The cross comes first, and the middle layer counts only once there is one. */
function workDone(position: Position): number {
  const [cross, corners, middle] = [BOTTOM_EDGES, BOTTOM_CORNERS, MIDDLE_EDGES].map(
    (slots) => slots.filter((slot) => position.isDone(slot)).length,
  );
  return 10 * cross + corners + (cross === 4 ? middle : 0);
}
