// Which case a drill asks next, and the records that it goes by.
import * as v from 'valibot';
import { lowerMedian } from '../cube/numbers.ts';
import { pick, type Random } from '../solve/random.ts';

const AMOUNT = v.pipe(v.number(), v.minValue(0), v.finite());

/** A time on screen has the recognition in it, and one by hand the picking up, so only like is compared with like. */
const TIMED_BY = v.picklist(['screen', 'hand', 'smart-cube']);
type TimedBy = v.InferOutput<typeof TIMED_BY>;

/** What is known of one case. The rate and the time are moving averages, weighted to the latest tries. */
export const CASE_RECORD = v.object({
  id: v.string(),
  tries: AMOUNT,
  missRate: AMOUNT,
  ms: AMOUNT,
  /** Earlier releases did not say, so their times are compared with any. */
  timedBy: v.optional(TIMED_BY),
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
  readonly timedBy?: TimedBy;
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
export function recordAfter(record: CaseRecord | undefined, { id, right, ms, timedBy }: Try): CaseRecord {
  const blend = (old: number | undefined, latest: number): number =>
    old === undefined ? latest : old + LATEST_SHARE * (latest - old);
  const earlierMs = record?.ms && isAlike(record.timedBy, timedBy) ? record.ms : undefined;
  const time = right && ms > 0 ? { ms: blend(earlierMs, ms), timedBy } : undefined;
  return {
    ...record,
    id,
    tries: (record?.tries ?? 0) + 1,
    missRate: blend(record?.missRate, right ? 0 : 1),
    ms: record?.ms ?? 0,
    missed: !right,
    ...time,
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
    const kind = `${setOf(id)} ${record.timedBy}`;
    const median = medians.get(kind) ?? usualMs(record, records) ?? Infinity;
    medians.set(kind, median);
    return Math.min(1, record.missRate + Math.max(0, record.ms / median - 1));
  };
}

/** The learner's median time in a case's set, of those that were timed in the same way. */
export function usualMs({ id, timedBy }: Pick<Try, 'id' | 'timedBy'>, records: Records): number | undefined {
  const alike = [...records.values()].filter(
    (other) => setOf(other.id) === setOf(id) && isAlike(other.timedBy, timedBy),
  );
  return lowerMedian(alike.map(({ ms }) => ms).filter(Boolean));
}

function isAlike(a: TimedBy | undefined, b: TimedBy | undefined): boolean {
  return !a || !b || a === b;
}

/** An id begins with its set's name. */
function setOf(id: string): string {
  return id.slice(0, id.indexOf(' '));
}
