// A solve laid out for watching: upright, with its steps' places among the moves and along the bar.
import { isRotation, type Move } from '../../cube/move.ts';
import { lowerMedian } from '../../cube/numbers.ts';
import type { SolveStep } from '../../methods/steps/types.ts';
import type { Label } from '../../notation/parse.ts';
import { extended } from '../../timeline/recording.ts';
import { newTimeline, type Timeline } from '../../timeline/timeline.ts';
import type { Reconstruction } from './reconstruction.ts';

export interface PlacedStep extends SolveStep {
  /** How many of the replay's moves come before it, and before the next. */
  readonly from: number;
  readonly to: number;
  /** Which of several steps of its name it is, from 1. */
  readonly number?: number;
}

export interface Wait {
  readonly kind: 'recognition' | 'pause';
  readonly begin: number;
  readonly end: number;
}

/** A rotation that nothing timed is shown this long before the turn that follows it. */
const ROTATION_MS = 300;
/** A pause is a gap between turns of at least this, and of several of the solve's usual gaps. */
const SHORTEST_PAUSE_MS = 500;
const GAPS_IN_PAUSE = 3;

/** The solve as it was held, which begins upright. */
export function asHeld(given: Reconstruction, steps: readonly SolveStep[]): Reconstruction {
  const moves = steps.flatMap((step) => step.moves);
  const times = steps.flatMap((step) => step.timing?.moves ?? []);
  return afterInspection({ ...given, moves, times: given.times && withTimeToRotate(moves, times) });
}

/** The rotations before the first turn become part of the setup. */
export function afterInspection({ setup, moves, times, ...rest }: Reconstruction): Reconstruction {
  const count = rotationsOfInspection(moves);
  return {
    ...rest,
    setup: [...setup, ...moves.slice(0, count)],
    moves: moves.slice(count),
    times: times?.slice(count),
  };
}

function rotationsOfInspection(moves: readonly Move[]): number {
  const firstTurn = moves.findIndex((move) => !isRotation(move));
  return Math.max(0, firstTurn);
}

function withTimeToRotate(moves: readonly Move[], times: readonly number[]): number[] {
  return times.map((ms, at) => {
    const isUntimed = isRotation(moves[at]) && ms === times[at + 1];
    return isUntimed ? Math.max(ms - ROTATION_MS, (ms + (times[at - 1] ?? ms)) / 2) : ms;
  });
}

export function placed(steps: readonly SolveStep[]): PlacedStep[] {
  let to = -rotationsOfInspection(steps.flatMap(({ moves }) => moves));
  return steps.map((step) => {
    const from = Math.max(0, to);
    const alike = steps.filter(({ name }) => name === step.name);
    to += step.moves.length;
    return {
      ...step,
      from,
      to: Math.max(0, to),
      number: alike.length > 1 ? alike.indexOf(step) + 1 : undefined,
    };
  });
}

/** Timed moves play at their own pace, and others evenly. */
export function timelineOf(
  { moves, times, ...start }: Reconstruction,
  comments: readonly Label[] = [],
): Timeline {
  const source = times ? ('replay' as const) : ('address' as const);
  const recorded = moves.map((move, at) => ({ move, ms: times?.[at] ?? 0, source, solves: false }));
  const timeline = newTimeline(start);
  return { ...timeline, recording: extended(timeline.recording, recorded, comments) };
}

/** For each number of moves made, how far along the bar that is: in milliseconds, or with no times in moves. */
export function marksOf({ moves, times }: Reconstruction): number[] {
  return [0, ...(times ?? moves.map((_, at) => at + 1))];
}

/** Where in a step the cube was not being turned, or only its top was, to see the case. */
export function waitsIn({ timing }: SolveStep, solveTimes: readonly number[]): Wait[] {
  if (!timing) return [];
  const turningFrom = timing.begin + timing.recognition;
  const usualGap = lowerMedian(gapsIn(solveTimes).map(({ begin, end }) => end - begin)) ?? 0;
  const shortest = Math.max(SHORTEST_PAUSE_MS, GAPS_IN_PAUSE * usualGap);
  const pauses = gapsIn(timing.moves).filter(
    ({ begin, end }) => begin >= turningFrom && end - begin >= shortest,
  );
  return [{ kind: 'recognition', begin: timing.begin, end: turningFrom }, ...pauses];
}

function gapsIn(times: readonly number[]): Wait[] {
  return times.slice(1).map((end, at) => ({ kind: 'pause', begin: times[at], end }));
}
