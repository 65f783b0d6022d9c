// The shapes of a method's and a set's data.
import type { Goal } from '../cube/goal.ts';
import type { Slot } from '../cube/pieces.ts';
import type { Situation } from '../solve/lesson.ts';

/** What a case solves is worked out from its first algorithm, and never typed in. */
export interface CaseData {
  /** Such as `F2L 4`, `OLL 27` or `PLL T`. Stored records use it, so it never changes. */
  readonly id: string;
  /** The id, unless it is given. */
  readonly name?: string;
  readonly group: string;
  /** The best first. */
  readonly algorithms: readonly string[];
}

export interface AlgorithmSet {
  /** What is done before its algorithms, and what is done after. */
  readonly from: Goal;
  readonly to: Goal;
  readonly cases: readonly CaseData[];
  /** Its cases are worked out rather than learnt by name, so they have a trainer in place of the drills. */
  readonly intuitive?: true;
  /** The set whose cases divide each of its groups, by their corners. */
  readonly cornerSet?: string;
}

export type TrainedStep = 'cross' | 'xcross' | 'eo' | 'eoline' | 'eocross' | 'first-block' | 'second-block';
export type Trainer = TrainedStep | 'pair';

export interface MethodStep<Name extends string = string, SetName extends string = string> {
  readonly name: Name;
  /** It includes the goals of the steps before. */
  readonly goal: Goal;
  /** The layers that usually turn, such as `RUF`. */
  readonly moves: string;
  /** What this first step builds tells how the cube is held, since the method moves the centres. */
  readonly givesHold?: true;
  /** It is turned freely, and so takes one look however often it passes the goal before it. */
  readonly freestyle?: true;
  readonly set?: SetName;
  /** The groups of pieces that go in one at a time, in any order. */
  readonly parts?: readonly (readonly Slot[])[];
  /** With this, a review has a step of this name for each of the parts. */
  readonly partName?: 'pair';
  /** A larger first step that some solvers take in its place. */
  readonly larger?: { readonly name: 'eocross'; readonly goal: Goal };
  /** It and the next step count as one, where this is met as it begins and one algorithm does both. */
  readonly inOneLook?: { readonly name: 'zbll'; readonly from: Goal };
  readonly trainer?: Trainer;
  readonly firstLook?: FirstLook;
  /** By rule of thumb, its share of a balanced solve's time. */
  readonly share?: number;
}

/** Where a step may be taken in two looks: a nearer goal, which a few of the set's cases reach. */
export interface FirstLook {
  readonly goal: Goal;
  readonly pieces: readonly Slot[];
  /** The id of the case to use in each situation. */
  readonly cases: Partial<Record<Situation, string>>;
}
