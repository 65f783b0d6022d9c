// What is usual for the person: medians of their own solves, by step and by case.
import { lowerMedian, mean } from '../../cube/numbers.ts';
import type { Case } from '../../methods/cases.ts';
import type { StepName } from '../../methods/steps/cut.ts';
import type { SolveFigures, StepFigures } from './figures.ts';

export interface UsualFigures {
  /** How many times it was done. Skips are left out. */
  readonly count: number;
  /** With its recognition. */
  readonly ms: number;
  readonly recognition: number;
  readonly execution: number;
  readonly stm: number;
  /** The time from one move to the next, once recognition is over. */
  readonly pace: number;
  /** A mean, unlike the others. */
  readonly looks: number;
}

export interface Usual {
  /** That of `pair` is one pair's. */
  readonly steps: ReadonlyMap<StepName, UsualFigures>;
  readonly cases: ReadonlyMap<Case, UsualFigures>;
}

/** What is usual goes by this many of the latest solves. */
export const LATEST_SOLVES = 200;
/** One or two times say nothing of what is usual. */
export const FEWEST_TIMES = 3;

export function usualOf(solves: readonly SolveFigures[]): Usual {
  const steps = solves.flatMap((solve) => solve.steps);
  return { steps: usualBy(steps, 'name'), cases: usualBy(steps, 'case') };
}

type Key = 'name' | 'case';

export function usualBy<By extends Key>(
  steps: readonly StepFigures[],
  by: By,
  fewest = FEWEST_TIMES,
): Map<NonNullable<StepFigures[By]>, UsualFigures> {
  const groups = [...groupsOf(steps, by)].filter(([, group]) => group.length >= fewest);
  return new Map(groups.map(([key, group]) => [key, usualFigures(group)]));
}

/** Without skips, and without the steps that have no such key. */
export function groupsOf<By extends Key>(
  steps: readonly StepFigures[],
  by: By,
): Map<NonNullable<StepFigures[By]>, StepFigures[]> {
  const groups = new Map<NonNullable<StepFigures[By]>, StepFigures[]>();
  for (const step of steps) {
    const key = step[by];
    if (!key || step.looks === 0) continue;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(step);
  }
  return groups;
}

export function usualFigures(steps: readonly StepFigures[]): UsualFigures {
  const usual = (measure: (step: StepFigures) => number): number => lowerMedian(steps.map(measure)) ?? 0;
  return {
    count: steps.length,
    ms: usual(({ ms }) => ms),
    recognition: usual(({ recognition }) => recognition),
    execution: usual(({ ms, recognition }) => ms - recognition),
    stm: usual(({ stm }) => stm),
    pace: usual(({ pace }) => pace),
    looks: mean(steps.map(({ looks }) => looks)),
  };
}

export interface CaseTable {
  readonly step: StepName;
  /** The commonest first. `latest` is the last time that the case came up. */
  readonly rows: readonly (UsualFigures & { each: Case; latest: StepFigures })[];
}

/** One for each step that has cases. */
export function caseTablesOf(solves: readonly SolveFigures[]): CaseTable[] {
  const steps = solves.flatMap((solve) => solve.steps).filter((step) => step.case);
  const inOrder = [...groupsOf(steps, 'name')].sort(([, [a]], [, [b]]) => a.index - b.index);
  return inOrder.map(([step, all]) => {
    const rows = [...groupsOf(all, 'case')].map(([each, times]) => ({
      ...usualFigures(times),
      each,
      latest: times[times.length - 1],
    }));
    return { step, rows: rows.sort((a, b) => b.count - a.count) };
  });
}
