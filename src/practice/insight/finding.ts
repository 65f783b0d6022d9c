// What the coach can find, and where it sends the person to mend it.
import { STAGE_UNIT_IDS, type StageUnit, UNITS } from '../../learn/course/units.ts';
import { type Case, casesIn, isIntuitive } from '../../methods/cases.ts';
import { type Method, type MethodName, METHODS, type MethodStage } from '../../methods/methods.ts';
import type { StepName } from '../../methods/steps/cut.ts';
import type { Trainer } from '../../methods/types.ts';
import type { StoredSolve } from '../log/log.ts';

export type Step = StepName | MethodStage;

/** The evidence of each kind of finding. Times are in milliseconds. */
export interface Facts {
  /** `oneLook` is missing where the person has too few to go by. */
  looks: { step: Step; share: number; ms: number; oneLook?: number };
  recognition: { step: Step; ms: number; target: number };
  /** Moves a second. */
  turning: { step: Step; speed: number; usual: number };
  'long-start': { step: Step; used: number; shortest: number; spare: number };
  'case-recognition': { name: string; step: Step; count: number; ms: number; usual: number };
  'case-turning': { name: string; step: Step; count: number; ms: number; usual: number };
  balance: { step: Step; ms: number; target: number };
  'slow-solves': { count: number; of: number; over: number; usual: number };
  'plus-twos': { count: number; of: number };
  dnfs: { count: number; of: number };
  'warm-up': { solves: number; ms: number; sittings: number };
  drills: { count: number };
}

export type Remedy =
  | { readonly kind: 'trainer'; readonly trainer: Trainer }
  | { readonly kind: 'lesson'; readonly unit: StageUnit }
  | { readonly kind: 'learn'; readonly each: Case }
  | { readonly kind: 'drill'; readonly cases: readonly Case[] };

export type Finding<Kind extends keyof Facts = keyof Facts> = {
  [Each in Kind]: {
    readonly kind: Each;
    readonly facts: Facts[Each];
    /** About how many milliseconds it would take off the mean solve, where that can be told. */
    readonly saving?: number;
    /** A solve that shows it, and the place of the step among that solve's. */
    readonly example?: { readonly solve: StoredSolve; readonly index: number };
    /** The cases that it is about, the costliest first. */
    readonly cases?: readonly Case[];
    readonly remedy?: Remedy;
  };
}[Kind];

/** The method's own step that a review's step is, or is part of. Two steps in one have none. */
export function methodStepOf(method: MethodName, step: Step): Method<MethodStage>[number] | undefined {
  const steps: Method<MethodStage> = METHODS[method];
  return steps.find(({ name, partName, larger }) =>
    [name, partName, larger?.name].some((each) => each === step),
  );
}

/** It follows from the method's data, so a step that gains a trainer, a set or a lesson gains a remedy. */
export function remedyFor(method: MethodName, step: Step, known: readonly Case[] = []): Remedy | undefined {
  const { name, trainer, set, larger } = methodStepOf(method, step) ?? {};
  if (trainer) return { kind: 'trainer', trainer: larger?.name === step ? larger.name : trainer };
  const cases = (known.length === 0 && set ? casesIn(set) : known).filter((each) => !isIntuitive(each));
  if (cases.length > 0) return { kind: 'drill', cases };
  const unit = STAGE_UNIT_IDS.find((id) => UNITS[id].method === method && UNITS[id].stage === name);
  return unit && { kind: 'lesson', unit };
}
