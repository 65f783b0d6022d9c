// A tutor as it is stored. docs/storage.md describes it.
import * as v from 'valibot';
import { centreOf } from '../../../cube/geometry.ts';
import { ALL_STAGES } from '../../../methods/methods.ts';
import { TUTOR_METHODS } from '../../../cube/strategies.ts';
import { COUNT } from '../../../timeline/saved.ts';
import { SAVED_BOOKMARK } from '../../guide/bookmark.ts';
import { ALL_HINTS } from './hints.ts';

const STAGE = v.picklist(ALL_STAGES);
const HINT_COUNT = v.pipe(COUNT, v.maxValue(ALL_HINTS));

const TERMS = v.object({
  method: v.picklist(TUTOR_METHODS),
  /** The learner may be copying the moves on a cube of their own. */
  isReal: v.boolean(),
  /** In practice: the one stage to finish, whether it takes two looks, and whether the rest of the cube is grey. */
  goal: v.optional(v.object({ stage: STAGE, inTwoLooks: v.boolean(), isMasked: v.boolean() })),
});
export type Terms = v.InferOutput<typeof TERMS>;

const SAVED_TUTOR = v.object({
  version: v.literal(1),
  terms: v.optional(TERMS, { method: 'beginner', isReal: false }),
  firstLayer: v.optional(v.pipe(COUNT, v.maxValue(53)), centreOf('D')),
  pause: v.optional(v.union([v.literal('hold'), STAGE])),
  freeHints: v.optional(HINT_COUNT, ALL_HINTS),
  asked: v.optional(v.object({ count: HINT_COUNT, work: COUNT })),
  plannedAs: v.optional(v.string(), ''),
  bookmark: v.optional(SAVED_BOOKMARK, {}),
});
export type SavedTutor = v.InferOutput<typeof SAVED_TUTOR>;

export function readTutor(stored: unknown = { version: 1 }): SavedTutor {
  return v.parse(SAVED_TUTOR, stored);
}
