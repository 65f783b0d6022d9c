// Which case a drill asks next, and the records that it goes by.
import * as v from 'valibot';
import { lowerMedian } from '../cube/numbers.ts';
import { pick, type Random } from '../solve/random.ts';

const AMOUNT = v.pipe(v.number(), v.minValue(0), v.finite());

/** What is known of one case. The rate and the time are moving averages, weighted to the latest tries. */
export const CASE_RECORD = v.object({
  id: v.string(),
  tries: AMOUNT,
  missRate: AMOUNT,
  ms: AMOUNT,
  /** The latest try was a miss. */
  missed: v.optional(v.boolean()),
});
export type CaseRecord = v.InferOutput<typeof CASE_RECORD>;
export type Records = ReadonlyMap<string, CaseRecord>;

export interface Try {
  readonly id: string;
  readonly right: boolean;
  /** 0 where it was not timed. */
  readonly ms: number;
}

export const PICKER_NAMES = ['weighted', 'until-right'] as const;
export type PickerName = (typeof PICKER_NAMES)[number];

type Picker = (ids: readonly string[], records: Records, random: Random) => string;

/** Pickers have no state beyond the stored records, so changing picker or restarting loses nothing. */
export const PICKERS: Record<PickerName, Picker> = {
  'until-right': (ids, records, random) => ids.find((id) => records.get(id)?.missed) ?? pick(ids, random),
  weighted(ids, records, random) {
    const weaknessOf = weaknessIn(records);
    const weightedIds = ids.flatMap((id) => {
      const count = 1 + Math.round(MOST_EXTRA_WEIGHT * (weaknessOf(id) ?? 0.5));
      return Array<string>(count).fill(id);
    });
    return pick(weightedIds, random);
  },
};

/** The weakest case is drawn this many times more often than the strongest. */
const MOST_EXTRA_WEIGHT = 10;
/** The latest try's weight in a moving average. */
const LATEST_SHARE = 0.35;

/** A case's record after one more try. */
export function recordAfter(record: CaseRecord | undefined, { id, right, ms }: Try): CaseRecord {
  const blend = (old: number | undefined, latest: number): number =>
    old === undefined ? latest : old + LATEST_SHARE * (latest - old);
  return {
    id,
    tries: (record?.tries ?? 0) + 1,
    missRate: blend(record?.missRate, right ? 0 : 1),
    ms: right && ms > 0 ? blend(record?.ms || undefined, ms) : (record?.ms ?? 0),
    missed: !right,
  };
}

/** From 0 to 1: misses count in full, and so does taking twice the learner's median time in that set. */
export function weakness(id: string, records: Records): number | undefined {
  return weaknessIn(records)(id);
}

/** For asking about many cases: each set's median is worked out once. */
export function weaknessIn(records: Records): (id: string) => number | undefined {
  const medians = new Map<string, number>();

  return (id) => {
    const record = records.get(id);
    if (!record) return undefined;
    const median = medians.get(setOf(id)) ?? usualMs(id, records) ?? Infinity;
    medians.set(setOf(id), median);
    return Math.min(1, record.missRate + Math.max(0, record.ms / median - 1));
  };
}

/** The learner's median time in a case's set. */
export function usualMs(id: string, records: Records): number | undefined {
  const inSet = [...records.values()].filter((other) => setOf(other.id) === setOf(id));
  return lowerMedian(inSet.map(({ ms }) => ms).filter(Boolean));
}

/** An id begins with its set's name. */
function setOf(id: string): string {
  return id.slice(0, id.indexOf(' '));
}
