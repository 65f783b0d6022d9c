// The search for better ways to do a step of a solve, as a worker is asked for it.
import { type Alternative, alternativesFor, type OwnAlgorithms } from '../../methods/better/alternatives.ts';
import type { SolveSteps } from '../../methods/steps/types.ts';
import type { TableStore } from '../../solve/find/tables.ts';

export interface AlternativesRequest {
  readonly solve: SolveSteps;
  /** Which of its steps. */
  readonly index: number;
  readonly algorithms?: OwnAlgorithms;
}

const SEARCH_MS = 1000;

export function answerAlternatives(
  { solve, index, algorithms }: AlternativesRequest,
  store: TableStore,
  now: () => number,
): Alternative[] {
  return alternativesFor(solve, index, { algorithms, store, now, ms: SEARCH_MS });
}
