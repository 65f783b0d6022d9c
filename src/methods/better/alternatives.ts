// Shorter or easier ways to do a step of a solve.
import { apply, type Cube, isSolved } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { type Goal, goalOf, isMet } from '../../cube/goal.ts';
import { sliceTurns } from '../../cube/metrics.ts';
import { type Move, shortest } from '../../cube/move.ts';
import { orientations } from '../../cube/orientation.ts';
import type { Slot } from '../../cube/pieces.ts';
import { betweenAufs } from '../algorithms.ts';
import { usualMoves } from '../cases.ts';
import { PAIRS } from '../goals.ts';
import type { StepName } from '../steps/cut.ts';
import type { SolveStep, SolveSteps } from '../steps/types.ts';
import { bestFor, cubeBefore, isWholeCube, type SearchLimits } from './best.ts';

export interface Alternative {
  /** `shortest` and `one-look` reach the step's own goal. */
  readonly kind: 'shortest' | 'other-colour' | 'other-block' | 'xcross' | 'easier-pair' | 'one-look';
  /** From the step's `start`, with any rotations that are needed. */
  readonly moves: readonly Move[];
  readonly stm: number;
  /** What they reach, for the cube as they leave it held. */
  readonly goal: Goal;
  /** For another colour or block, the centre sticker of the colour at the bottom. */
  readonly firstLayer?: number;
}

/** The person's own algorithms, by the ids of their cases. */
export type OwnAlgorithms = Readonly<Record<string, readonly Move[]>>;

interface AlternativeOptions extends SearchLimits {
  readonly algorithms?: OwnAlgorithms;
}

interface StepContext extends AlternativeOptions {
  readonly step: SolveStep;
  readonly next: SolveStep | undefined;
}

/** A longer one is more than most people can plan in inspection. */
const CHEAP_XCROSS = 8;
const BOTTOM = centreOf('D');

const FINDERS: Partial<Record<StepName, (context: StepContext) => Alternative[]>> = {
  cross: (context) => [...plainStart(context, otherColours), ...xcross(context)],
  eoline: (context) => plainStart(context),
  eocross: (context) => plainStart(context),
  'first-block': (context) => plainStart(context, otherBlock),
  pair: (context) => shortestAndOthers(context, easierPair),
  'second-block': (context) => shortestAndOthers(context),
  cmll: (context) => shortestAndOthers(context),
  lse: (context) => shortestAndOthers(context),
  oll: oneLook,
  pll: oneLook,
};

/** Each takes fewer moves or fewer looks than the person did. */
export function alternativesFor(
  { steps }: SolveSteps,
  index: number,
  options: AlternativeOptions,
): Alternative[] {
  const step = steps[index];
  return step.stm === 0 ? [] : (FINDERS[step.name]?.({ ...options, step, next: steps.at(index + 1) }) ?? []);
}

/** Finds ways to other goals, of at most so many moves. */
type OtherGoals = (context: StepContext, maxLength: number) => Alternative[];

/** A first step that brought a pair with it is not measured against one that does not. */
function plainStart(context: StepContext, others?: OtherGoals): Alternative[] {
  return context.next?.stm === 0 ? [] : shortestAndOthers(context, others);
}

/** The shortest way if it beats the person's, and any ways to other goals that beat both. */
function shortestAndOthers(context: StepContext, others?: OtherGoals): Alternative[] {
  const { step } = context;
  const [best] = searched('shortest', step, context, step.stm);
  if (!best) return [];
  return [...(best.stm < step.stm ? [best] : []), ...(others?.(context, best.stm - 1) ?? [])];
}

function searched(
  kind: Alternative['kind'],
  step: SolveStep,
  limits: SearchLimits,
  maxLength: number,
): Alternative[] {
  const moves = bestFor(step, limits, maxLength);
  return moves ? [{ kind, moves, stm: sliceTurns(moves), goal: step.goal }] : [];
}

function shortestFirst(alternatives: readonly Alternative[]): Alternative[] {
  return alternatives.toSorted((a, b) => a.stm - b.stm);
}

function holdsOf(start: Cube): { regrip: readonly Move[]; firstLayer: number }[] {
  return orientations().map(({ moves }) => ({ regrip: moves, firstLayer: apply(start, moves)[BOTTOM] }));
}

function otherColours(context: StepContext, maxLength: number): Alternative[] {
  const holds = holdsOf(context.step.start).filter(
    (hold, _, all) => hold === all.find(({ firstLayer }) => firstLayer === hold.firstLayer),
  );
  return shortestFirst(holds.flatMap((hold) => inHold('other-colour', hold, context, maxLength)));
}

/** Most Roux solvers take any block that has their bottom colour, or its opposite, underneath. */
function otherBlock(context: StepContext, maxLength: number): Alternative[] {
  const { start, regrip } = context.step;
  const held = apply(start, regrip);
  const holds = holdsOf(start).filter(({ firstLayer }) =>
    [held[BOTTOM], held[centreOf('U')]].includes(firstLayer),
  );
  return shortestFirst(holds.flatMap((hold) => inHold('other-block', hold, context, maxLength))).slice(0, 1);
}

function inHold(
  kind: Alternative['kind'],
  { regrip, firstLayer }: ReturnType<typeof holdsOf>[number],
  context: StepContext,
  maxLength: number,
): Alternative[] {
  return searched(kind, { ...context.step, regrip }, context, maxLength).map((each) => ({
    ...each,
    firstLayer,
  }));
}

function xcross(context: StepContext): Alternative[] {
  const { step, next } = context;
  if (next?.name !== 'pair') return [];
  const goals = PAIRS.map((solved) => goalOf({ solved }, step.goal));
  return nearest('xcross', goals, context, Math.min(CHEAP_XCROSS, step.stm + next.stm - 1));
}

function easierPair(context: StepContext, maxLength: number): Alternative[] {
  const { goal } = context.step;
  const cube = cubeBefore(context.step);
  const open = PAIRS.filter((pair) => pair.flat().some((place) => cube[place] !== place));
  const isWanted = (pair: readonly Slot[]): boolean => goal.solved.includes(pair[0][0]);
  if (open.filter(isWanted).length !== 1) return [];
  const kept = goal.solved.filter((place) => cube[place] === place && !open.flat(2).includes(place));
  const others = open.filter((pair) => !isWanted(pair));
  const goals = others.map((solved) => goalOf({ solved }, { ...goal, solved: kept }));
  return nearest('easier-pair', goals, context, maxLength);
}

function nearest(
  kind: Alternative['kind'],
  goals: readonly Goal[],
  context: StepContext,
  maxLength: number,
): Alternative[] {
  const found = goals.flatMap((goal) => searched(kind, { ...context.step, goal }, context, maxLength));
  return shortestFirst(found).slice(0, 1);
}

function oneLook({ step, algorithms }: StepContext): Alternative[] {
  if (!step.case) return [];
  const own = algorithms?.[step.case.id];
  const moves = (own && withAufs(own, step)) ?? withAufs(usualMoves(step.case), step);
  if (!moves) return [];
  const stm = sliceTurns(moves);
  return step.looks > 1 || stm < step.stm ? [{ kind: 'one-look', moves, stm, goal: step.goal }] : [];
}

/** With the fewest turns of the top that make it reach the step's goal, if any do. */
function withAufs(algorithm: readonly Move[], { start, goal }: SolveStep): Move[] | undefined {
  const ended = apply(start, algorithm);
  const upright = holdsOf(ended).find(({ firstLayer }) => firstLayer === start[BOTTOM])?.regrip ?? [];
  const isDone = (cube: Cube): boolean => (isWholeCube(goal) ? isSolved(cube) : isMet(goal, cube));
  return betweenAufs([...algorithm, ...upright])
    .filter((moves) => isDone(apply(start, moves)))
    .sort((a, b) => a.length - b.length)
    .at(0)
    ?.map(shortest);
}
