// The schedule of spaced review, as the browser and the backup store it. docs/storage.md describes it.
import * as v from 'valibot';

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const WHOLE = v.pipe(v.number(), v.integer(), v.minValue(0));

const CARD = v.object({
  /** FSRS's estimate. A case that has only been shown has none. */
  memory: v.optional(v.object({ stability: between(0.001, 36_500), difficulty: between(1, 10) })),
  /** The day of its latest grade, and the day on which it falls due. */
  day: WHOLE,
  due: WHOLE,
  /** What it counted as in that day's load. */
  askedAs: v.optional(v.picklist(['new', 'due'])),
  /** How often it may still be asked on that day, until it is right. */
  triesLeft: WHOLE,
  /** When it was written. A card that was carried over has 0, so that any attempt outranks it. */
  at: WHOLE,
});
export type Card = v.InferOutput<typeof CARD>;
export type Cards = Readonly<Record<string, Card>>;

export const SCHEDULE_RECORD = v.object({
  version: v.literal(1),
  cards: v.record(v.string(), CARD),
  /** The set that new cases come from, or `none`, where the person has chosen. */
  learning: v.optional(v.string()),
  /** The cases that the person has taken out. Their cards are kept, so that they can come back. */
  dropped: v.optional(v.array(v.string())),
});
export type ScheduleRecord = v.InferOutput<typeof SCHEDULE_RECORD>;

/** Of two cards for a case the later is kept, and the second's where they are as old. */
export function latestCards(first: Cards, second: Cards): Cards {
  const entries = [...Object.entries(first), ...Object.entries(second)];
  return Object.fromEntries(entries.sort(([, a], [, b]) => a.at - b.at));
}
