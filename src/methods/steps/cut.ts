// A method's steps as a review tells them: each pair by itself, and two steps as one where one algorithm did both.
import { apply } from '../../cube/cube.ts';
import { type Goal, goalOf, reachesTop } from '../../cube/goal.ts';
import { AUFS } from '../../cube/move.ts';
import { range } from '../../cube/numbers.ts';
import { LAST_LAYER, TOP_CORNERS } from '../goals.ts';
import type { MethodStage } from '../methods.ts';
import type { SetName } from '../sets/all.ts';
import type { MethodStep } from '../types.ts';
import type { Fit } from './fit.ts';

export type StepName = Exclude<MethodStage, 'f2l'> | 'pair' | 'eocross' | 'zbll';

/** A stretch of a solve's moves. */
export interface Cut {
  readonly name: StepName;
  /** The method's step that it is, or is part of. */
  readonly step: MethodStep<MethodStage, SetName>;
  readonly from: number;
  readonly to: number;
  /** What it reached, in the colours and the hold of the fit. */
  readonly goal: Goal;
  /** How many algorithms it took: 0 if it was skipped, and 1 for a step that is solved without algorithms. */
  readonly looks: number;
}

/** A cross that is finished within so many turns of its line was planned with it. */
const LINE_TO_CROSS = 5;
/** Between two algorithms there is a look. A shorter gap is within one algorithm that happens to pass the goal. */
const SHORTEST_LOOK_MS = 200;

const unions = new Map<Goal, Map<Goal, Goal>>();

export function cutsOf(fit: Fit, times: readonly number[] | undefined): Cut[] {
  const cuts = fit.steps.map((step, at): Cut => {
    const [from, to] = [fit.ends[at - 1] ?? 0, fit.ends[at]];
    const cut = { name: step.name as StepName, step, from, to, goal: step.goal, looks: Math.sign(to - from) };
    return at > 0 && reachesTop(step.goal) ? { ...cut, looks: looksIn(fit, cut, times) } : cut;
  });
  const steps = joinedInOneLook(fit, withLargerStart(fit, cuts));
  return steps.flatMap((cut, at) => (cut.step.partName ? partsOf(fit, cut, at, steps[at - 1].goal) : cut));
}

function withLargerStart(fit: Fit, [first, second, ...rest]: readonly Cut[]): Cut[] {
  const { larger } = first.step;
  const to = larger ? fit.firstMeeting(larger.goal, first.to) : Infinity;
  if (!larger || to > first.to + LINE_TO_CROSS) return [first, second, ...rest];
  return [{ ...first, ...larger, to }, { ...second, from: to }, ...rest];
}

function joinedInOneLook(fit: Fit, cuts: readonly Cut[]): readonly Cut[] {
  const [before, last] = cuts.slice(-2);
  const { inOneLook } = before.step;
  if (!inOneLook || !fit.meets(inOneLook.from, before.from) || before.looks !== 1 || last.looks > 0)
    return cuts;
  return [...cuts.slice(0, -2), { ...last, name: inOneLook.name, from: before.from, looks: 1 }];
}

/** A part ends when more parts are done than ever before. */
function partsOf(fit: Fit, cut: Cut, step: number, earlier: Goal): Cut[] {
  const cuts: Cut[] = [];
  let to = cut.from;
  for (const count of range(cut.step.parts?.length ?? 0)) {
    const from = to;
    while (to < cut.to && fit.partsDone(step, to).length <= count) to++;
    const goal = to === cut.to ? cut.goal : union([earlier, ...fit.partsDone(step, to)]);
    cuts.push({ ...cut, name: cut.step.partName ?? cut.name, from, to, goal, looks: Math.sign(to - from) });
  }
  return cuts;
}

/** The goals are those of a method's data, so there are few unions, and each is made once. */
function union([first, second, ...rest]: readonly Goal[]): Goal {
  if (!second) return first;
  const known = unions.get(first) ?? new Map<Goal, Goal>();
  const both = known.get(second) ?? goalOf({ solved: [second.solved], oriented: [second.oriented] }, first);
  unions.set(first, known.set(second, both));
  return union([both, ...rest]);
}

/** An algorithm takes the lower layers apart and puts them back, with the top changed by more than a turn. */
function looksIn(fit: Fit, { step, from, to }: Cut, times: readonly number[] | undefined): number {
  const lower = fit.steps.findLast(({ goal }) => !reachesTop(goal))?.goal;
  if (!lower || step.goal === lower || step.freestyle) return Number(!fit.meets(step.goal, from));
  const rests = range(to - from + 1)
    .map((at) => from + at)
    .filter((at) => fit.meets(lower, at));
  const changes = rests.filter((at, index) => index > 0 && !isSameUpToTop(fit, rests[index - 1], at));
  const isFollowedByLook = (at: number, index: number): boolean => {
    const nextStart = rests.findLast((rest) => rest < changes[index + 1]) ?? at;
    return !times || index === changes.length - 1 || times[nextStart] - times[at - 1] >= SHORTEST_LOOK_MS;
  };
  return changes.filter(isFollowedByLook).length;
}

function isSameUpToTop(fit: Fit, before: number, after: number): boolean {
  if (after - before === 1) return true;
  const [a, b] = [fit.cubeAt(before), fit.cubeAt(after)];
  const places = (fit.isByBlock ? TOP_CORNERS : LAST_LAYER).flat();
  return AUFS.map((auf) => apply(a, auf)).some((turned) =>
    places.every((place) => turned[place] === b[place]),
  );
}
