// A follower's cube, plan and place as they are stored. docs/storage.md describes them.
import * as v from 'valibot';
import { apply, type Cube, facelets, isSolved } from '../../cube/cube.ts';
import { invert } from '../../cube/move.ts';
import { type Colour, colours, schemeOf, SCHEMES } from '../../cube/scheme.ts';
import { SOLVER_NAMES } from '../../cube/strategies.ts';
import { format } from '../../notation/format.ts';
import { ALL_STAGES, type Stage } from '../../methods/methods.ts';
import { PURPOSES, SITUATIONS } from '../../solve/lesson.ts';
import type { Step } from '../../solve/solver.ts';
import { COUNT, readHistory } from '../../timeline/saved.ts';
import { momentOf } from '../../timeline/timeline.ts';
import { CUBE, MOVES } from '../storage/schemas.ts';
import type { Bookmark } from './guide.ts';
import { type Place, placeIn, planOf } from './plan.ts';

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
    return placeIn({ ...planOf(cube, method, { steps: withCubes(steps, cube) }), shortestFrom }, done);
  }),
);

const SAVED_BOOKMARK = v.object({
  place: v.optional(SAVED_PLACE),
  slip: v.optional(v.object({ from: CUBE, moves: MOVES })),
});

export const SAVED_FOLLOWER = v.object({
  game: v.pipe(v.unknown(), v.transform(readHistory)),
  isReal: v.boolean(),
  isSmart: v.optional(v.boolean(), false),
  pause: v.optional(v.picklist(['hold', ...ALL_STAGES])),
  stray: v.optional(MOVES, ''),
  typed: v.optional(MOVES, ''),
  trail: MOVES,
  bookmark: SAVED_BOOKMARK,
});
export type SavedFollower = v.InferOutput<typeof SAVED_FOLLOWER>;

/** The cube in hand and its colours, unless it is solved. */
export function unsolvedStickers({ game: { present }, stray }: SavedFollower): Colour[] | undefined {
  const cube = apply(momentOf(present).cube, invert(stray));
  return isSolved(cube)
    ? undefined
    : colours(cube, schemeOf(present.recording.scheme ?? 'wca') ?? SCHEMES.wca);
}

/** An earlier release's bookmark is kept as it is. It had no trail, which is the plan so far. */
export function upgradeBookmark(bookmark: unknown = {}): {
  bookmark: v.InferInput<typeof SAVED_BOOKMARK>;
  trail: string;
} {
  const read = v.parse(SAVED_BOOKMARK, bookmark);
  return {
    bookmark: saveBookmark(read),
    trail: format(read.place?.plan.route.moves.slice(0, read.place.done) ?? []),
  };
}

export function saveBookmark({ place, slip }: Bookmark): v.InferInput<typeof SAVED_BOOKMARK> {
  return {
    place: place && savePlace(place),
    slip: slip && { from: facelets(slip.from), moves: format(slip.moves) },
  };
}

function savePlace({ plan, done }: Place): v.InferInput<typeof SAVED_PLACE> {
  const { route, method = 'two-phase', steps, shortestFrom } = plan;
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
