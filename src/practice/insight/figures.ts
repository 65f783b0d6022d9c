// What the coach keeps of a solve whose moves are known: a few figures for each step.
import { apply, SOLVED } from '../../cube/cube.ts';
import type { Case } from '../../methods/cases.ts';
import type { MethodName } from '../../methods/methods.ts';
import { GOAL_NAMES, shortestWays } from '../../methods/named-goals.ts';
import type { StepName } from '../../methods/steps/cut.ts';
import { stepsOfSolve } from '../../methods/steps/steps.ts';
import type { SolveStep } from '../../methods/steps/types.ts';
import type { StoredSolve } from '../log/log.ts';
import { replayOf } from '../replay.ts';

export interface StepFigures {
  readonly solve: StoredSolve;
  /** Its place among the solve's steps. */
  readonly index: number;
  readonly name: StepName;
  readonly case?: Case;
  /** None if it was skipped. */
  readonly looks: number;
  readonly stm: number;
  /** With its recognition. */
  readonly ms: number;
  readonly recognition: number;
  /** The time from one move to the next, once recognition is over. */
  readonly pace: number;
}

export interface SolveFigures {
  readonly solve: StoredSolve;
  readonly method: MethodName;
  readonly steps: readonly StepFigures[];
  /** How long each of the method's own steps took, with the pairs as one. */
  readonly phases: readonly number[];
  /** The fewest turns for the first step. It is missing where that step also made a pair, as an XCross does. */
  readonly shortest?: number;
}

/** No pair goes in from the top in fewer, so one that did was built with the step before. */
const FEWEST_PAIR_MOVES = 3;

export function figuresOf(solve: StoredSolve, named: MethodName | undefined): SolveFigures | undefined {
  const replay = replayOf(solve);
  if (!replay) return undefined;
  const { setup, moves, times } = replay;
  const cut = stepsOfSolve(apply(SOLVED, setup), moves, { times, method: named });
  if (!cut) return undefined;
  const ends = cut.stages.map(({ end }) => times[end - 1] ?? 0);
  return {
    solve,
    method: cut.method,
    steps: cut.steps.map((step, index) => ({ solve, index, ...stepFigures(step) })),
    phases: ends.map((end, at) => end - (ends[at - 1] ?? 0)),
    shortest: shortestStart(cut.steps),
  };
}

function stepFigures(step: SolveStep): Omit<StepFigures, 'solve' | 'index'> {
  const { name, looks, stm, timing: { begin = 0, end = 0, recognition = 0, moves = [] } = {} } = step;
  const gaps = moves.filter((ms) => ms > begin + recognition).length;
  const pace = (end - begin - recognition) / Math.max(1, gaps);
  return { name, case: step.case, looks, stm, ms: end - begin, recognition, pace };
}

function shortestStart([first, second]: readonly SolveStep[]): number | undefined {
  const goal = GOAL_NAMES.find((name) => name === first.name);
  if (!goal || second.stm < FEWEST_PAIR_MOVES) return undefined;
  return shortestWays(goal, apply(first.start, first.regrip)).at(0)?.length;
}
