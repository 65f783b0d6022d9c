// The parts of Learn's saved work that no controller has to itself, and the upgrade from release 2.
import * as v from 'valibot';
import { TUTOR_METHODS } from '../../cube/strategies.ts';
import { STAGE_UNIT_IDS } from '../../learn/course/units.ts';
import { CASE_SETS } from '../../methods/cases.ts';
import { COUNT } from '../../timeline/saved.ts';
import { upgradeEntry } from '../entry/saved.ts';
import type { Upgrade } from '../storage/work-part.ts';
import { SAVED_BASICS } from './basics.ts';
import { upgradeExercise } from './exercise/saved.ts';
import { TOPIC } from './exercise/task.ts';
import { upgradeTutor } from './tutor/saved.ts';
import { OWN_SET_ID } from '../../learn/own-sets/record.ts';
import { FIRST_LAYERS } from './more-algorithms.ts';

export const SAVED_VIEW = v.object({
  page: v.optional(v.string(), ''),
  method: v.optional(v.picklist(TUTOR_METHODS), 'beginner'),
  slide: v.optional(v.object({ unit: v.picklist(STAGE_UNIT_IDS), index: COUNT }), {
    unit: 'cross',
    index: 0,
  }),
  set: v.optional(v.union([v.picklist(CASE_SETS), OWN_SET_ID]), 'beginner'),
  group: v.optional(v.string()),
  /** Those in which Find more searches. */
  layers: v.optional(v.pipe(v.string(), v.regex(/^[RUFLDBMESrufldb]*$/)), FIRST_LAYERS),
  /** The last of each kind that was practised. */
  topics: v.optional(v.array(TOPIC), []),
});
export type SavedView = v.InferOutput<typeof SAVED_VIEW>;

export const SAVED_TICKS = v.array(v.string());

const LEARN_1 = v.object({
  ...SAVED_VIEW.entries,
  ...SAVED_BASICS.entries,
  version: v.literal(1),
  caseId: v.optional(v.string(), ''),
  ticked: v.optional(SAVED_TICKS, []),
});

export const upgradeLearn: Upgrade = (old, readOldKey) => {
  const learn = v.parse(v.optional(LEARN_1), old);
  const { page: entryPage, entry } = upgradeEntry(readOldKey, 'cubist.learn-entry', 'cubist.learn-draft');
  const pages: Record<string, string> = { case: `case/${learn?.caseId}`, entry: `entry/${entryPage}` };
  return {
    view: learn && v.parse(SAVED_VIEW, { ...learn, page: pages[learn.page] ?? learn.page }),
    basics: learn && v.parse(SAVED_BASICS, learn),
    ticked: learn?.ticked,
    entry,
    tutor: upgradeTutor(readOldKey, 'cubist.tutor'),
    exercise: upgradeExercise(readOldKey),
  };
};
