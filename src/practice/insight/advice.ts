// What to work on. Each finding is missing where there are too few solves or tries.
import { lowerMedian, mean, sum } from '../../cube/numbers.ts';
import { type Case, DRILL_CASES } from '../../methods/cases.ts';
import { SPEED_STEPS, type SpeedStage } from '../../methods/methods.ts';
import type { StoredSolve } from '../log/log.ts';
import { type Records, weakness } from '../pickers.ts';
import type { Replay, TimedSplit } from '../replay.ts';
import { DNF } from '../solve.ts';
import { type SolveAnalysis, analysisOf, phaseTimesOf } from './analysis.ts';

export interface PhaseAdvice {
  readonly count: number;
  readonly phases: readonly { phase: SpeedStage; ms: number; usualMs: number }[];
  /** None where they are in balance. */
  readonly slowest?: SpeedStage;
}

export interface PauseAdvice {
  readonly count: number;
  /** None where there are no pauses. `ms` is a solve's share of that phase's pauses. */
  readonly worst?: { phase: SpeedStage; ms: number; longest: { replay: Replay; after: number; ms: number } };
}

export interface CrossAdvice {
  readonly count: number;
  readonly used: number;
  readonly shortest: number;
  /** The solve whose cross was furthest from the shortest, if any was longer. */
  readonly worst?: SolveAnalysis;
}

export interface WeakCase {
  readonly each: Case;
  readonly reason: 'missed' | 'slow-in-drills' | 'slow-in-solves';
  readonly ms: number;
}

export interface Advice {
  readonly phases?: PhaseAdvice;
  readonly pauses?: PauseAdvice;
  readonly cross?: CrossAdvice;
  readonly cases?: readonly WeakCase[];
}

export const FEWEST_SOLVES = 5;
export const FEWEST_TRIES = 3;
const MOST_SOLVES = 100;
const MOST_CASES = 4;
/** A phase is slow once it is over its usual time by this share of the whole solve. */
const SLOW_SHARE = 0.03;
const LEAST_WEAKNESS = 0.25;

export function adviceOn(solves: readonly StoredSolve[], records: Records): Advice {
  const counted = solves.slice(-MOST_SOLVES).filter(({ assisted, penalty }) => !assisted && penalty !== DNF);
  const times = counted.map(phaseTimesOf).filter((each) => each !== undefined);
  const analyses = counted.flatMap((solve) => analysisOf(solve) ?? []);
  const hasMoves = analyses.length >= FEWEST_SOLVES;
  return {
    phases: times.length >= FEWEST_SOLVES ? phaseAdvice(times) : undefined,
    pauses: hasMoves ? pauseAdvice(analyses) : undefined,
    cross: hasMoves ? crossAdvice(analyses) : undefined,
    cases: weakCases(records, hasMoves ? analyses : []),
  };
}

function phaseAdvice(times: readonly number[][]): PhaseAdvice {
  // Medians, so that one clock that was stopped late does not blame the last phase.
  const medians = SPEED_STEPS.map((_, at) => lowerMedian(times.map((each) => each[at])) ?? 0);
  const total = sum(medians);
  const phases = SPEED_STEPS.map(({ name, share = 0 }, at) => ({
    phase: name,
    ms: medians[at],
    usualMs: share * total,
  }));
  const { phase, ms, usualMs } = greatest(phases, (each) => each.ms - each.usualMs);
  return { count: times.length, phases, slowest: ms - usualMs > SLOW_SHARE * total ? phase : undefined };
}

function pauseAdvice(analyses: readonly SolveAnalysis[]): PauseAdvice {
  const count = analyses.length;
  const all = analyses.flatMap(({ replay, pauses }) => pauses.map((pause) => ({ ...pause, replay })));
  if (all.length === 0) return { count };
  const byPhase = SPEED_STEPS.map(({ name: phase }) => {
    const pauses = all.filter((pause) => pause.phase === phase);
    return { phase, pauses, total: sum(pauses.map(({ ms }) => ms)) };
  });
  const { phase, pauses, total } = greatest(byPhase, (each) => each.total);
  return { count, worst: { phase, ms: total / count, longest: greatest(pauses, ({ ms }) => ms) } };
}

function crossAdvice(analyses: readonly SolveAnalysis[]): CrossAdvice {
  const worst = greatest(analyses, ({ cross }) => cross.used - cross.shortest);
  return {
    count: analyses.length,
    used: mean(analyses.map(({ cross }) => cross.used)),
    shortest: mean(analyses.map(({ cross }) => cross.shortest)),
    worst: worst.cross.used > worst.cross.shortest ? worst : undefined,
  };
}

function weakCases(records: Records, analyses: readonly SolveAnalysis[]): WeakCase[] | undefined {
  const drilled = DRILL_CASES.filter(({ id }) => (records.get(id)?.tries ?? 0) >= FEWEST_TRIES);
  const splits = analyses.flatMap((analysis) => analysis.splits);
  const met = DRILL_CASES.flatMap((each) => inSolves(each, splits) ?? []);
  const rated = [...drilled.map((each) => inDrills(each, records)), ...met];
  if (rated.length === 0) return undefined;
  const weak = rated
    .filter((each) => each.weakness >= LEAST_WEAKNESS)
    .sort((a, b) => b.weakness - a.weakness);
  return weak
    .filter(({ each }, at) => weak.findIndex((other) => other.each === each) === at)
    .slice(0, MOST_CASES);
}

type RatedCase = WeakCase & { weakness: number };

function inDrills(each: Case, records: Records): RatedCase {
  const { missRate = 0, ms = 0 } = records.get(each.id) ?? {};
  const total = weakness(each.id, records) ?? 0;
  return { each, ms, weakness: total, reason: missRate > total / 2 ? 'missed' : 'slow-in-drills' };
}

/** One slow time may be a lock-up, so a case is judged once it has come up twice. */
function inSolves(each: Case, splits: readonly TimedSplit[]): RatedCase | undefined {
  const inSet = splits.filter(({ lastLayerCase }) => lastLayerCase?.set === each.set);
  const own = inSet.filter(({ lastLayerCase }) => lastLayerCase === each).map(({ ms }) => ms);
  if (own.length < 2) return undefined;
  const ms = lowerMedian(own) ?? 0;
  const usual = lowerMedian(inSet.map((split) => split.ms)) || Infinity;
  return { each, ms, weakness: ms / usual - 1, reason: 'slow-in-solves' };
}

function greatest<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((best, item) => (measure(item) > measure(best) ? item : best));
}
