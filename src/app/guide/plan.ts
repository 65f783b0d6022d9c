import * as v from 'valibot';
import { type Cube, facelets } from '../../cube/cube.ts';
import { readFacelets } from '../../cube/legality.ts';
import type { Move } from '../../cube/move.ts';
import { SOLVER_NAMES, type SolverName } from '../../cube/strategies.ts';
import { type Progress, Route } from '../../learn/route.ts';
import { format } from '../../notation/format.ts';
import { movesOf } from '../../notation/parse.ts';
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

/** What is stored of a guide: its place, and the cursor at which a turn left it. */
export interface Bookmark {
  readonly place?: Place;
  readonly slipAt?: number;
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

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A place as it is stored, and as it is read back: with its moves, but not their lessons. */
const SAVED_PLACE = v.pipe(
  v.object({
    cube: v.string(),
    method: v.picklist(SOLVER_NAMES),
    moves: v.string(),
    done: COUNT,
    shortestFrom: v.optional(COUNT),
  }),
  v.transform(({ cube, method, moves, done, shortestFrom }): Place => {
    const start = readFacelets(cube);
    if (!start.ok) throw new RangeError(start.error.code);
    const { plan } = startOf(start.value, method, { steps: inOneStep('two-phase', movesOf(moves)) });
    return { plan: { ...plan, shortestFrom }, done, next: plan.route.moves.at(done) };
  }),
);

export const SAVED_BOOKMARK = v.object({ place: v.optional(SAVED_PLACE), slipAt: v.optional(COUNT) });

export function saveBookmark({ place, slipAt }: Bookmark): v.InferInput<typeof SAVED_BOOKMARK> {
  return { place: place && savePlace(place), slipAt };
}

function savePlace({ plan, done }: Place): v.InferInput<typeof SAVED_PLACE> {
  const { route, method, shortestFrom } = plan;
  return { cube: facelets(route.cubes[0]), method, moves: format(route.moves), done, shortestFrom };
}
