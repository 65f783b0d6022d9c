// A tutor as it is stored. docs/storage.md describes it.
import * as v from 'valibot';
import { centreOf } from '../../../cube/geometry.ts';
import { TUTOR_METHODS } from '../../../cube/strategies.ts';
import { ALL_STAGES } from '../../../methods/methods.ts';
import { COUNT, readHistory } from '../../../timeline/saved.ts';
import { SAVED_FOLLOWER, upgradeBookmark } from '../../follow/saved.ts';
import type { ReadOldKey } from '../../storage/work-part.ts';
import { ALL_HINTS } from './hints.ts';

const HINT_COUNT = v.pipe(COUNT, v.maxValue(ALL_HINTS));

const LESSON_SETTINGS = v.object({
  method: v.picklist(TUTOR_METHODS),
  /** In practice: the one stage to finish, whether it takes two looks, and whether the rest of the cube is grey. */
  goal: v.optional(
    v.object({ stage: v.picklist(ALL_STAGES), inTwoLooks: v.boolean(), isMasked: v.boolean() }),
  ),
});
export type LessonSettings = v.InferOutput<typeof LESSON_SETTINGS>;

const PROGRESS = {
  firstLayer: v.optional(v.pipe(COUNT, v.maxValue(53)), centreOf('D')),
  freeHints: v.optional(HINT_COUNT, ALL_HINTS),
  asked: v.optional(v.object({ count: HINT_COUNT, work: COUNT })),
  plannedAs: v.optional(v.string(), ''),
};

export const SAVED_TUTOR = v.object({ ...SAVED_FOLLOWER.entries, ...PROGRESS, settings: LESSON_SETTINGS });
export type SavedTutor = v.InferOutput<typeof SAVED_TUTOR>;

const TUTOR_1 = v.object({
  ...PROGRESS,
  version: v.literal(1),
  terms: v.optional(v.object({ ...LESSON_SETTINGS.entries, isReal: v.boolean() }), {
    method: 'beginner',
    isReal: false,
  }),
  pause: SAVED_FOLLOWER.entries.pause,
  bookmark: v.pipe(v.optional(v.unknown(), {}), v.transform(upgradeBookmark)),
});

/** Release 2 had a tutor and its game under two keys. */
export function upgradeTutor(
  readOldKey: ReadOldKey,
  key: string,
): v.InferInput<typeof SAVED_TUTOR> | undefined {
  const game = readOldKey(`${key}-game`, readHistory);
  const old = readOldKey(key, (data) => v.parse(TUTOR_1, data)) ?? { version: 1 };
  const { version: _version, terms, bookmark, ...progress } = v.parse(TUTOR_1, old);
  const { isReal, ...settings } = terms;
  return game && { ...progress, ...bookmark, game, isReal, settings };
}
