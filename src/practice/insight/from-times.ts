// What can be said from times alone.
import { lowerMedian, mean, sum } from '../../cube/numbers.ts';
import type { StoredSolve } from '../log/log.ts';
import { DNF, resultOf } from '../solve.ts';
import type { Finding } from './finding.ts';
import { FEWEST_TIMES } from './usual.ts';

export interface Form {
  /** How many finished solves it is about. */
  readonly count: number;
  /** The middle half of them lies between these. */
  readonly low: number;
  readonly high: number;
  readonly usual: number;
  /** Against as many solves before them: 0 where chance would explain it, and none where there are too few. */
  readonly change?: number;
}

const FEWEST_RESULTS = 12;
/** Fewer penalties than this share are part of cubing. */
const LEAST_PENALTIES = 0.03;
const BREAK_MS = 30 * 60_000;
const WARM_UP_SOLVES = 3;
/** In standard errors. Chance alone goes further about once in a hundred times. */
const BEYOND_CHANCE = 2.6;

/** `most` is how many of the latest solves to go by. A short session is halved, to have something to compare. */
export function formOf(solves: readonly StoredSolve[], most: number): Form | undefined {
  const results = solves.map(resultOf).filter(Number.isFinite);
  const half = Math.floor(results.length / 2);
  const count = half < FEWEST_RESULTS ? results.length : Math.min(most, half);
  if (count < FEWEST_RESULTS) return undefined;
  const [now, before] = [results.slice(-count), results.slice(-2 * count, -count)].map(quartilesOf);
  if (half < FEWEST_RESULTS) return { count, ...now };
  // A median's standard error is about 0.93 of the middle half's width, over the root of the count.
  const error = (0.93 * Math.hypot(now.high - now.low, before.high - before.low)) / Math.sqrt(count);
  const change = now.usual - before.usual;
  return { count, ...now, change: Math.abs(change) > BEYOND_CHANCE * error ? change : 0 };
}

function quartilesOf(results: readonly number[]): Pick<Form, 'low' | 'usual' | 'high'> {
  const sorted = results.toSorted((a, b) => a - b);
  const [low, usual, high] = [1, 2, 3].map(
    (quarter) => sorted[Math.floor((quarter * (sorted.length - 1)) / 4)],
  );
  return { low, usual, high };
}

/** By Tukey's fences. One beyond twice the usual time counts as that, since a clock may have been left running. */
export function slowSolves(solves: readonly StoredSolve[]): Finding[] {
  const times = solves.filter(({ penalty }) => penalty !== DNF).map(({ ms }) => ms);
  const { low, usual, high } = quartilesOf(times);
  const over = high + 1.5 * (high - low);
  const slow = times.filter((ms) => ms > over);
  if (times.length < FEWEST_RESULTS || slow.length < FEWEST_TIMES) return [];
  const saving = sum(slow.map((ms) => Math.min(ms - usual, usual))) / times.length;
  return [{ kind: 'slow-solves', facts: { count: slow.length, of: times.length, over, usual }, saving }];
}

export function penalties(solves: readonly StoredSolve[]): Finding[] {
  const added = solves.map(({ penalty }) => penalty).filter((penalty) => penalty > 0);
  const dnfs = solves.filter(({ penalty }) => penalty === DNF);
  const of = solves.length;
  const found = [
    { kind: 'plus-twos', facts: { count: added.length, of }, saving: sum(added) / of },
    { kind: 'dnfs', facts: { count: dnfs.length, of } },
  ] as const;
  return found.filter(({ facts }) => facts.count >= Math.max(FEWEST_TIMES, LEAST_PENALTIES * of));
}

/** Each sitting is held against itself, so getting faster over the months does not look like warming up. */
export function warmUp(solves: readonly StoredSolve[]): Finding[] {
  const sittings = sittingsOf(solves).filter(({ length }) => length >= 3 * WARM_UP_SOLVES);
  const gaps = sittings.map(
    (times) =>
      (lowerMedian(times.slice(0, WARM_UP_SOLVES)) ?? 0) - (lowerMedian(times.slice(WARM_UP_SOLVES)) ?? 0),
  );
  // A sign test: by chance, half of the sittings would begin slowly.
  const lead = sum(gaps.map(Math.sign));
  if (lead <= BEYOND_CHANCE * Math.sqrt(gaps.length)) return [];
  const ms = lowerMedian(gaps) ?? 0;
  const saving = (ms * WARM_UP_SOLVES) / mean(sittings.map(({ length }) => length));
  return [{ kind: 'warm-up', facts: { solves: WARM_UP_SOLVES, ms, sittings: gaps.length }, saving }];
}

function sittingsOf(solves: readonly StoredSolve[]): number[][] {
  const sittings: number[][] = [];
  for (const [index, { at, ms, penalty }] of solves.entries()) {
    if (index === 0 || at - solves[index - 1].at > BREAK_MS) sittings.push([]);
    if (penalty !== DNF) sittings.at(-1)?.push(ms);
  }
  return sittings;
}
