// A session's results as the points of its charts, which leave DNFs out.
import { lowerMedian, mean, range } from '../../cube/numbers.ts';
import { LATEST_SOLVES } from './usual.ts';

export interface Bin {
  /** The least time that it holds. */
  readonly from: number;
  readonly count: number;
}

const MOST_POINTS = 120;
const MOST_BINS = 14;
const BIN_WIDTHS_MS = [100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 30_000, 60_000, 300_000];
/** This share of the slowest goes into the last bin, so that one timer left running does not stretch the scale. */
const SLOWEST_SHARE = 0.02;

/** Oldest first. In a long session each point is the mean of a run of results. */
export function trendOf(results: readonly number[]): { points: number[]; run: number } {
  const finished = results.filter(Number.isFinite);
  const run = Math.max(1, Math.ceil(finished.length / MOST_POINTS));
  const points = range(Math.ceil(finished.length / run)).map((at) =>
    mean(finished.slice(at * run, (at + 1) * run)),
  );
  return { points, run };
}

/** The last bin also holds all that are slower. */
export function histogramOf(results: readonly number[]): Bin[] {
  const sorted = Float64Array.from(results.filter(Number.isFinite)).sort();
  if (sorted.length === 0) return [];
  const least = sorted[0];
  const most = sorted[Math.ceil((1 - SLOWEST_SHARE) * sorted.length) - 1];
  const width = BIN_WIDTHS_MS.find((each) => (most - least) / each < MOST_BINS - 1) ?? most / MOST_BINS;
  const first = Math.floor(least / width);
  const counts = Array<number>(Math.floor(most / width) - first + 1).fill(0);
  for (const ms of sorted) counts[Math.min(Math.floor(ms / width) - first, counts.length - 1)]++;
  return counts.map((count, at) => ({ from: (first + at) * width, count }));
}

export interface PhaseTrend {
  /** Oldest first. Each is the median of a run of solves. */
  readonly points: readonly number[];
  /** The median of the latest solves. */
  readonly usual: number;
}

const MOST_PHASE_POINTS = 24;
const SHORTEST_RUN = 5;

/** From each solve's phases, of which all have as many. */
export function phaseTrendsOf(solves: readonly (readonly number[])[]): PhaseTrend[] {
  const count = Math.min(MOST_PHASE_POINTS, Math.ceil(solves.length / SHORTEST_RUN));
  const startOf = (run: number): number => Math.round((run * solves.length) / count);
  return solves[0].map((_, phase) => {
    const times = solves.map((each) => each[phase]);
    const points = range(count).map((run) => lowerMedian(times.slice(startOf(run), startOf(run + 1))) ?? 0);
    return { points, usual: lowerMedian(times.slice(-LATEST_SOLVES)) ?? 0 };
  });
}
