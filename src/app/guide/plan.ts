import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { type Progress, Route } from '../../learn/route.ts';
import { inOneStep, movesIn, type Solution, type Step } from '../../solve/solver.ts';

/** A solution, with the cube that it solves. */
interface Plan {
  readonly method: SolverName;
  readonly steps: readonly Step[];
  readonly route: Route;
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

export function startOf(cube: Cube, method: SolverName, solution: Solution): Place {
  const route = new Route(cube, movesIn(solution));
  const plan = { method, steps: solution.steps, route, shortestFrom: solution.shortest ? 0 : undefined };
  return { plan, done: 0, next: route.moves.at(0) };
}

/** The same way up to here, and another from here on. */
export function rerouted(place: Place, solution: Solution): Place {
  const { route, method } = place.plan;
  const half = route.halfMade(place);
  const made = [...route.moves.slice(0, place.done), ...(half ? [half] : [])];
  const moves = [...made, ...movesIn(solution)];
  const { plan } = startOf(route.cubes[0], method, { steps: inOneStep('two-phase', moves) });
  const shortestFrom = solution.shortest ? made.length : undefined;
  return { plan: { ...plan, shortestFrom }, done: made.length, next: moves.at(made.length) };
}

export function movesLeft({ plan, done, next }: Place): Move[] {
  return next ? [next, ...plan.route.moves.slice(done + 1)] : [];
}

export function isProvedShortest({ plan, done }: Place): boolean {
  return done >= (plan.shortestFrom ?? Infinity);
}

/** The step that a place is in, and how many of that step's moves are done. */
export function stepAt({ plan, done }: Place): { step: Step; done: number } | undefined {
  let before = 0;
  for (const step of plan.steps) {
    if (done < before + step.moves.length) return { step, done: done - before };
    before += step.moves.length;
  }
  return undefined;
}
