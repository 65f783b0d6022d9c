// The phases that a person marks by hand as they solve.
import { type MethodName, METHODS, type MethodStage } from '../../methods/methods.ts';
import { DNF, type Solve } from '../solve.ts';

export function durationsOf({ splits = [], ms }: Pick<Solve, 'splits' | 'ms'>): number[] {
  return [...splits, ms].map((end, at) => end - (splits[at - 1] ?? 0));
}

/** Phases have names where the person's method is known, and has as many steps. */
export function phaseNamesOf(count: number, method: MethodName | undefined): MethodStage[] | undefined {
  return method && METHODS[method].length === count ? METHODS[method].map(({ name }) => name) : undefined;
}

/** The phases of the finished solves that have as many as the latest one that has any. */
export function markedPhasesOf(solves: readonly Pick<Solve, 'splits' | 'ms' | 'penalty'>[]): number[][] {
  const marked = solves.filter(({ splits, penalty }) => splits?.length && penalty !== DNF).map(durationsOf);
  return marked.filter(({ length }) => length === marked.at(-1)?.length);
}
