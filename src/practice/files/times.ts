// Times as timers print them: `24.97`, `1:02.50`, `46.07+` or `DNF(44.83)`.
import { DNF, PLUS_TWO, type Timing } from '../solve.ts';

const CLOCK = /^(?:(?:(\d+):)?(\d+):)?(\d+(?:[.,]\d+)?(?:E\+\d\d?)?)$/i;
const TIME = /^(DNF ?\(?)?([\d:.,]*(?:E\+\d\d?)?)\)? ?(\+)?$/i;
/** Milliseconds, or a spreadsheet's fraction of a day. */
const NOT_SECONDS = /^\d{4,}$|^0[.,]00\d{4}/;
/** Keeps 18.009 from being cut to 18,008 ms by floating point. */
const EPSILON = 1e-6;
/** Each printed phase is cut to hundredths, so their sum falls a little short. */
const PHASE_ERROR_MS = 10;

/** In milliseconds, cut as the WCA cuts a result. */
export function readSeconds(text: string): number | undefined {
  const [, hours = 0, minutes = 0, seconds] = CLOCK.exec(text) ?? [];
  if (seconds === undefined) return undefined;
  const whole = 3_600_000 * Number(hours) + 60_000 * Number(minutes);
  const ms = whole + Math.floor(1000 * Number(seconds.replace(',', '.')) + EPSILON);
  return ms < 1e12 ? ms : undefined;
}

/** A time with a plus sign already includes its two seconds. */
export function readTime(text: string): Timing | undefined {
  const [, dnf, clock = '', plus] = TIME.exec(text) ?? [];
  const total = dnf && clock === '' ? 0 : readSeconds(clock);
  if (total === undefined || NOT_SECONDS.test(clock)) return undefined;
  if (dnf) return { ms: total, penalty: DNF };
  const penalty = plus ? PLUS_TWO : 0;
  return total < penalty ? undefined : { ms: total - penalty, penalty };
}

/** Leaves out splits that cannot be those of the solve. */
export function withSplits(timing: Timing, splits: number[]): Timing {
  const ascend = splits.every((split, at) => split >= (splits[at - 1] ?? 0) && split <= timing.ms);
  return splits.length > 0 && ascend ? { ...timing, splits } : timing;
}

/** csTimer prints how long each phase took. Their sum shows whether a plus sign stands for more than two seconds. */
export function withPhases(timing: Timing, phases: readonly string[]): Timing {
  if (phases.length < 2 && timing.penalty <= 0) return timing;
  const ends: number[] = [];
  for (const phase of phases) ends.push((ends.at(-1) ?? 0) + (readSeconds(phase) ?? NaN));
  const excess = timing.ms - (ends.pop() ?? NaN);
  const further = PLUS_TWO * Math.round(excess / PLUS_TWO);
  const addsUp = Math.abs(excess - further) <= PHASE_ERROR_MS * phases.length;
  const isPenalty = timing.penalty > 0 && further > 0 && further <= timing.ms && addsUp;
  return withSplits(
    isPenalty ? { ms: timing.ms - further, penalty: timing.penalty + further } : timing,
    ends,
  );
}
