// Times as timers print them: `24.97`, `1:02.50`, `46.07+` or `DNF(44.83)`.
import { DNF, PLUS_TWO, type Timing } from '../solve.ts';

const CLOCK = /^(?:(?:(\d+):)?(\d+):)?(\d+(?:[.,]\d+)?(?:E\+\d\d?)?)$/i;
const TIME = /^(DNF ?\(?)?([\d:.,]*(?:E\+\d\d?)?)\)? ?(\+)?$/i;
/** As people write a penalty: `11.11 DNF`, `12.34 +2` or `12.34 (+4)`. */
const MARKED_TIME = /^([\d:.,]+)\s*\(?(?:DNF|\+ ?(\d?[02468]))\)?$/i;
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

/** `14.34+` includes its two seconds, and `12.34 +2` does not. */
export function readTime(text: string): Timing | undefined {
  const [, clock, seconds] = MARKED_TIME.exec(text) ?? [];
  if (clock === undefined) return readPrintedTime(text);
  const timing = readPrintedTime(clock);
  return timing && { ms: timing.ms, penalty: seconds ? 1000 * Number(seconds) : DNF };
}

function readPrintedTime(text: string): Timing | undefined {
  const [, dnf, clock = '', plus] = TIME.exec(text) ?? [];
  const total = dnf && clock === '' ? 0 : readSeconds(clock);
  if (total === undefined || NOT_SECONDS.test(clock)) return undefined;
  if (dnf) return { ms: total, penalty: DNF };
  const penalty = plus ? PLUS_TWO : 0;
  return total < penalty ? undefined : { ms: total - penalty, penalty };
}

/**
 * From how long each phase took. Their sum shows whether a plus sign stands for more than two seconds. Phases that do
 * not add up to the time give splits that are not numbers.
 */
export function withPhases(timing: Timing, phases: readonly string[]): Timing {
  if (phases.length < 2 && timing.penalty <= 0) return timing;
  const ends: number[] = [];
  for (const phase of phases) ends.push((ends.at(-1) ?? 0) + (readSeconds(phase) ?? NaN));
  const excess = timing.ms - (ends.pop() ?? NaN);
  const further = timing.penalty > 0 ? PLUS_TWO * Math.max(0, Math.round(excess / PLUS_TWO)) : 0;
  const addsUp = Math.abs(excess - further) <= PHASE_ERROR_MS * phases.length && further <= timing.ms;
  if (!addsUp) return { ...timing, splits: ends.map(() => NaN) };
  return { ms: timing.ms - further, penalty: timing.penalty + further, splits: ends };
}
