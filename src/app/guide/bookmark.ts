// A guide's place as it is stored. docs/storage.md describes it.
import * as v from 'valibot';
import { apply, type Cube, facelets } from '../../cube/cube.ts';
import { SOLVER_NAMES } from '../../cube/strategies.ts';
import { format } from '../../notation/format.ts';
import { ALL_STAGES, type Stage } from '../../methods/methods.ts';
import { PURPOSES, SITUATIONS } from '../../solve/lesson.ts';
import type { Step } from '../../solve/solver.ts';
import { COUNT } from '../../timeline/saved.ts';
import { CUBE, MOVES } from '../storage/schemas.ts';
import { type Place, type Slip, startOf } from './plan.ts';

/** After a slip, the place is on the plan that was left. */
export interface Bookmark {
  readonly place?: Place;
  readonly slip?: Omit<Slip, 'place'>;
}

const SAVED_STEP = v.object({
  stage: v.picklist(['two-phase', 'optimal', 'undo', ...ALL_STAGES]),
  moves: MOVES,
  lesson: v.optional(
    v.object({
      situation: v.picklist(SITUATIONS),
      pieces: v.array(v.array(v.pipe(COUNT, v.maxValue(53)))),
      parts: v.array(v.object({ purpose: v.picklist(PURPOSES), moves: MOVES, name: v.optional(v.string()) })),
    }),
  ),
});

const SAVED_PLACE = v.pipe(
  v.object({
    cube: CUBE,
    method: v.picklist(SOLVER_NAMES),
    steps: v.array(SAVED_STEP),
    done: COUNT,
    shortestFrom: v.optional(COUNT),
  }),
  v.transform(({ cube, method, steps, done, shortestFrom }): Place => {
    const { plan } = startOf(cube, method, { steps: withCubes(steps, cube) });
    return { plan: { ...plan, shortestFrom }, done, next: plan.route.moves.at(done) };
  }),
);

export const SAVED_BOOKMARK = v.object({
  place: v.optional(SAVED_PLACE),
  slip: v.optional(v.object({ from: CUBE, moves: MOVES })),
});

export function saveBookmark({ place, slip }: Bookmark): v.InferInput<typeof SAVED_BOOKMARK> {
  return {
    place: place && savePlace(place),
    slip: slip && { from: facelets(slip.from), moves: format(slip.moves) },
  };
}

function savePlace({ plan, done }: Place): v.InferInput<typeof SAVED_PLACE> {
  const { route, method, steps, shortestFrom } = plan;
  return { cube: facelets(route.cubes[0]), method, steps: steps.map(saveStep), done, shortestFrom };
}

function saveStep({ stage, moves, lesson }: Step): v.InferInput<typeof SAVED_STEP> {
  return {
    stage: stage as Stage,
    moves: format(moves),
    lesson: lesson && {
      situation: lesson.situation,
      pieces: lesson.pieces.map((places) => [...places]),
      parts: lesson.parts.map((part) => ({ ...part, moves: format(part.moves) })),
    },
  };
}

/** A lesson's cube is not stored, since the steps before it lead there. */
function withCubes(steps: readonly v.InferOutput<typeof SAVED_STEP>[], start: Cube): Step[] {
  let cube = start;
  return steps.map(({ stage, moves, lesson }) => {
    const step = { stage, moves, lesson: lesson && { ...lesson, cube } };
    cube = apply(cube, moves);
    return step;
  });
}
