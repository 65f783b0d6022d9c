// What one solve tells about its phases.
import { apply, SOLVED } from '../../cube/cube.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { simplify } from '../../cube/move.ts';
import { shortestCrosses } from '../../learn/methods/cross.ts';
import { standingOn } from '../../learn/stages.ts';
import type { StoredSolve } from '../log/log.ts';
import { median } from '../pickers.ts';
import { PHASES, type Replay, replayOf, type Split, splitsOf } from '../replay.ts';

interface Pause {
  readonly phase: Split['stage'];
  readonly ms: number;
  /** How many moves had been made. */
  readonly after: number;
}

/** Of a solve whose moves are known. */
export interface Analysis {
  readonly replay: Replay;
  readonly splits: readonly Split[];
  readonly pauses: readonly Pause[];
  readonly cross: { readonly used: number; readonly shortest: number };
}

/** A pause is a gap this long, and so many times the solve's usual one. */
const SHORTEST_PAUSE_MS = 500;
const PAUSE_FACTOR = 3;

const analyses = new WeakMap<StoredSolve, Analysis | undefined>();

export function analysisOf(solve: StoredSolve): Analysis | undefined {
  if (!analyses.has(solve)) analyses.set(solve, analyse(solve));
  return analyses.get(solve);
}

/** How long each phase took, however many the solve was split into by hand. */
export function durationsOf({ splits = [], ms }: Pick<StoredSolve, 'splits' | 'ms'>): number[] {
  return [...splits, ms].map((end, at) => end - (splits[at - 1] ?? 0));
}

/** The times of CFOP's four phases, from the moves or else from four phases marked by hand. */
export function phaseTimesOf(solve: StoredSolve): number[] | undefined {
  const times = analysisOf(solve)?.splits.map(({ ms }) => ms) ?? durationsOf(solve);
  return times.length === PHASES.length ? times : undefined;
}

function analyse(solve: StoredSolve): Analysis | undefined {
  const replay = replayOf(solve);
  const splits = replay ? splitsOf(replay) : [];
  const [cross, f2l] = splits;
  // Where the cross and the pairs come together, the method was not CFOP.
  if (!replay || splits.length === 0 || f2l.end - cross.end < PHASES.length) return undefined;
  const [shortest] = shortestCrosses(standingOn(apply(SOLVED, replay.setup), cross.centre));
  const used = halfTurns(simplify(replay.moves.slice(0, cross.end)));
  return { replay, splits, pauses: pausesOf(replay, splits), cross: { used, shortest: shortest.length } };
}

function pausesOf({ times }: Replay, splits: readonly Split[]): Pause[] {
  const gaps = times.slice(1).map((time, at) => ({ ms: time - times[at], after: at + 1 }));
  const least = Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * (median(gaps.map(({ ms }) => ms)) ?? 0));
  return gaps
    .filter(({ ms }) => ms >= least)
    .map((gap) => ({ ...gap, phase: splits.find(({ end }) => gap.after < end)?.stage ?? 'pll' }));
}
