// What a review is told of a solve.
import type { Cube } from '../../cube/cube.ts';
import type { Goal } from '../../cube/goal.ts';
import type { Move } from '../../cube/move.ts';
import type { Case } from '../cases.ts';
import type { MethodName, MethodStage } from '../methods.ts';
import type { StepName } from './cut.ts';

export interface SolveStep {
  readonly name: StepName;
  /** As the cube was held, with the first layer at the bottom. Those of all the steps, joined, solve the cube. */
  readonly moves: readonly Move[];
  /** The cube before them. */
  readonly start: Cube;
  /** The rotations that stand that cube upright, which only the first step needs. */
  readonly regrip: readonly Move[];
  /** What the step reached, for the cube after `regrip`. A pair's has the pairs that were in by then. */
  readonly goal: Goal;
  /** The layers that the method usually turns here, such as `MU`. */
  readonly layers: string;
  readonly stm: number;
  /** How many algorithms it took; none if it was skipped. */
  readonly looks: number;
  readonly case?: Case;
  readonly timing?: StepTiming;
}

/** In milliseconds; `begin`, `end` and `moves` from the start of the solve. */
export interface StepTiming {
  readonly begin: number;
  readonly end: number;
  /** From its beginning to its first turn that is not of the top. */
  readonly recognition: number;
  /** When each of its moves began. */
  readonly moves: readonly number[];
}

export interface SolveSteps {
  readonly method: MethodName;
  readonly steps: readonly SolveStep[];
  /** The method's own list, with the pairs as one, and how many of the given moves had been made when each ended. */
  readonly stages: readonly { readonly name: MethodStage; readonly end: number; readonly case?: Case }[];
}
