// What one solve tells about its phases.
import { apply, SOLVED } from '../../cube/cube.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { simplify } from '../../cube/move.ts';
import { lowerMedian } from '../../cube/numbers.ts';
import { withBottom } from '../../cube/orientation.ts';
import { PAIRS } from '../../methods/goals.ts';
import { SPEED_STEPS, type SpeedStage } from '../../methods/methods.ts';
import { shortestWays } from '../../methods/named-goals.ts';
import type { StoredSolve } from '../log/log.ts';
import { type Replay, replayOf, splitsOf, type TimedSplit } from '../replay.ts';

interface Pause {
  readonly phase: SpeedStage;
  readonly ms: number;
  /** How many moves had been made. */
  readonly after: number;
}

/** Only a solve whose moves are known has one. */
export interface SolveAnalysis {
  readonly replay: Replay;
  readonly splits: readonly TimedSplit[];
  readonly pauses: readonly Pause[];
  readonly cross: { readonly used: number; readonly shortest: number };
}

/** A pause is a gap this long, and so many times the solve's usual one. */
const SHORTEST_PAUSE_MS = 500;
const PAUSE_FACTOR = 3;

const analyses = new WeakMap<StoredSolve, SolveAnalysis | undefined>();

export function analysisOf(solve: StoredSolve): SolveAnalysis | undefined {
  if (!analyses.has(solve)) analyses.set(solve, analyse(solve));
  return analyses.get(solve);
}

/** How long each phase took, however many the solve was split into by hand. */
export function durationsOf({ splits = [], ms }: Pick<StoredSolve, 'splits' | 'ms'>): number[] {
  return [...splits, ms].map((end, at) => end - (splits[at - 1] ?? 0));
}

/** The times of the method's steps, from the moves or else from as many phases marked by hand. */
export function phaseTimesOf(solve: StoredSolve): number[] | undefined {
  const times = analysisOf(solve)?.splits.map(({ ms }) => ms) ?? durationsOf(solve);
  return times.length === SPEED_STEPS.length ? times : undefined;
}

function analyse(solve: StoredSolve): SolveAnalysis | undefined {
  const replay = replayOf(solve);
  const splits = replay ? splitsOf(replay) : [];
  const [cross, pairs] = splits;
  // Where the cross and the pairs come together, the solve was by another method.
  if (!replay || splits.length === 0 || pairs.end - cross.end < PAIRS.length) return undefined;
  const [shortest] = shortestWays('cross', withBottom(apply(SOLVED, replay.setup), cross.centre));
  const used = halfTurns(simplify(replay.moves.slice(0, cross.end).map(({ move }) => move)));
  return { replay, splits, pauses: pausesOf(replay, splits), cross: { used, shortest: shortest.length } };
}

function pausesOf({ moves }: Replay, splits: readonly TimedSplit[]): Pause[] {
  const gaps = moves.slice(1).map(({ ms }, at) => ({ ms: ms - moves[at].ms, after: at + 1 }));
  const least = Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * (lowerMedian(gaps.map(({ ms }) => ms)) ?? 0));
  return gaps
    .filter(({ ms }) => ms >= least)
    .map((gap) => ({ ...gap, phase: stageAfter(gap.after, splits) }));
}

function stageAfter(count: number, splits: readonly TimedSplit[]): SpeedStage {
  return (splits.find(({ end }) => count < end) ?? splits[splits.length - 1]).stage;
}
