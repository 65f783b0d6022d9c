import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { inOneStep, movesIn, type Solution, type Step } from '../../solve/solver.ts';
import { type Progress, Route } from './route.ts';

/** Moves to follow, with the cube that they begin on. */
export interface Plan {
  readonly route: Route;
  /** A solver's plan has its method and its steps. */
  readonly method?: SolverName;
  readonly steps: readonly Step[];
  /** From this move on, it is proved that no solution is shorter. */
  readonly shortestFrom?: number;
}

/** Where a cube is in a plan. */
export interface Place extends Progress {
  readonly plan: Plan;
}

/** Turns that have taken the cube off its plan. */
export interface Slip {
  readonly from: Cube;
  /** There is none if the plan was still being made. */
  readonly place: Place | undefined;
  readonly moves: readonly Move[];
}

export function planOf(cube: Cube, method: SolverName, { steps, shortest }: Solution): Plan {
  return {
    route: new Route(cube, movesIn({ steps })),
    method,
    steps,
    shortestFrom: shortest ? 0 : undefined,
  };
}

export function placeIn(plan: Plan, done = 0): Place {
  return { plan, ...plan.route.at(done) };
}

/** The same first moves, so many of them, and then another solution. */
export function rerouted({ route }: Plan, kept: number, method: SolverName, solution: Solution): Plan {
  const steps = [...inOneStep('two-phase', route.moves.slice(0, kept)), ...solution.steps];
  return { ...planOf(route.cubes[0], method, { steps }), shortestFrom: solution.shortest ? kept : undefined };
}

/** Up to the end of the plan, or of its first `end` moves. */
export function movesLeft({ plan, done, next, regrip, faces }: Place, end?: number): Move[] {
  return next ? [...regrip, ...faces, next, ...plan.route.moves.slice(done + 1, end)] : [];
}

/** The step that a place is in, how many of that step's moves are done, and those that are left. */
export function stepAt(place: Place): { step: Step; done: number; left: Move[] } | undefined {
  let end = 0;
  for (const step of place.plan.steps) {
    const done = place.done - end;
    end += step.moves.length;
    if (place.done < end) return { step, done, left: movesLeft(place, end) };
  }
  return undefined;
}
