import * as v from 'valibot';

export const DNF = -1;
export const PLUS_TWO = 2000;

const MILLISECONDS = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** One timed solve, as the database and the backup keep it. */
export const SOLVE = v.object({
  id: v.string(),
  session: v.string(),
  /** When it was made, since 1970. */
  at: MILLISECONDS,
  /** Without the penalty. */
  ms: MILLISECONDS,
  penalty: v.union([v.literal(DNF), MILLISECONDS]),
  scramble: v.string(),
  comment: v.string(),
  /** Each move with its time, as in `R@0 U'@180`; empty for a real cube. */
  moves: v.string(),
  assisted: v.boolean(),
  /** When each phase but the last ended, from the start of the solve. */
  splits: v.optional(v.array(MILLISECONDS)),
  /** What the person has changed, which an import does not overwrite unasked. */
  edited: v.optional(
    v.object({ penalty: v.optional(v.literal(true)), comment: v.optional(v.literal(true)) }),
  ),
  /** The penalty that comes back when the DNF is taken off. */
  penaltyUnderDnf: v.exactOptional(MILLISECONDS),
  /** A real cube's clock was left running, so its time is no result. */
  abandoned: v.exactOptional(v.boolean()),
  /** Some of a smart cube's turns were lost, so the moves are not the whole solve. */
  hasGap: v.exactOptional(v.boolean()),
  /** The time before the person corrected it. */
  firstMs: v.exactOptional(MILLISECONDS),
});
export type Solve = v.InferOutput<typeof SOLVE>;
export type NewSolve = Omit<Solve, 'id'>;
export type Timing = Pick<Solve, 'ms' | 'penalty' | 'splits' | 'abandoned'>;

const TEN_MINUTES = 600_000;

/** WCA Regulations 9f1 and 9f2: hundredths, and from ten minutes whole seconds. */
export function precisionOf(ms: number): number {
  return ms < TEN_MINUTES ? 10 : 1000;
}

/** The single that counts: with its penalty, truncated, and infinite for a DNF. */
export function resultOf({ ms, penalty }: Pick<Solve, 'ms' | 'penalty'>): number {
  if (penalty === DNF) return Infinity;
  const total = ms + penalty;
  return total - (total % precisionOf(total));
}

/** WCA Regulations A3 and A4d. */
export function inspectionPenalty(ms: number): number {
  if (ms >= 17_000) return DNF;
  return ms >= 15_000 ? PLUS_TWO : 0;
}

/** `9.87`, `1:02.50`, `10:00`, `DNF`, or a dash for none. */
export function formatResult(ms: number | undefined): string {
  if (ms === undefined) return '–';
  if (ms === Infinity) return 'DNF';
  const seconds = (Math.floor((ms % 60_000) / 10) / 100).toFixed(2);
  if (ms < 60_000) return seconds;
  const clock = `${Math.floor(ms / 60_000)}:${seconds.padStart(5, '0')}`;
  return ms < TEN_MINUTES ? clock : clock.split('.')[0];
}

/** An id names the list and the place in it, so only the very same list gives the same ids again. */
export function withIds(solves: readonly NewSolve[]): Solve[] {
  const list = checksum(solves.map(({ at, ms }) => `${at} ${ms}`).join());
  return solves.map((solve, at) => ({ id: `${list}-${at}`, ...solve }));
}

function checksum(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}
