// A learner's progress and choices, as the browser and the backup store them. docs/storage.md describes it.
import * as v from 'valibot';
import { COLOURS } from '../../cube/scheme.ts';
import { TUTOR_METHODS } from '../../cube/strategies.ts';
import { twoLookStagesIn } from '../../methods/methods.ts';

/** Each level takes one of the three hints away. A cube that is finished with none makes the unit learnt. */
export const LEARNT = 4;

export const MARKS = ['new', 'learning', 'known'] as const;
export type Mark = (typeof MARKS)[number];

const LEVEL = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LEARNT));

export const COURSE_RECORD = v.object({
  version: v.literal(1),
  /** By unit. A unit has none until its lesson has been read. */
  levels: v.optional(v.record(v.string(), LEVEL), {}),
  marks: v.optional(v.record(v.string(), v.picklist(MARKS)), {}),
  own: v.optional(v.record(v.string(), v.string()), {}),
  firstColour: v.optional(v.picklist(COLOURS)),
  twoLooks: v.optional(v.array(v.picklist(TUTOR_METHODS.flatMap(twoLookStagesIn)))),
});
export type CourseRecord = v.InferOutput<typeof COURSE_RECORD>;

/** The further progress of the two is kept. Where both have made a choice, the first record's stays. */
export function merged(kept: CourseRecord, added: CourseRecord): CourseRecord {
  return {
    version: 1,
    levels: furthest(kept.levels, added.levels, (level) => level),
    marks: furthest(kept.marks, added.marks, (mark) => MARKS.indexOf(mark)),
    own: { ...added.own, ...kept.own },
    firstColour: kept.firstColour ?? added.firstColour,
    twoLooks: kept.twoLooks ?? added.twoLooks,
  };
}

function furthest<Value>(
  a: Record<string, Value>,
  b: Record<string, Value>,
  rank: (value: Value) => number,
): Record<string, Value> {
  const entries = [...Object.entries(a), ...Object.entries(b)];
  return Object.fromEntries(entries.sort(([, first], [, second]) => rank(first) - rank(second)));
}
