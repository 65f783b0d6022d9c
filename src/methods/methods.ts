// Every method, and ways to look its steps up.
import type { Goal } from '../cube/goal.ts';
import { TUTOR_METHODS, type TutorMethod } from '../cube/strategies.ts';
import { isFirstLook } from '../solve/lesson.ts';
import { BEGINNER } from './beginner.ts';
import { CFOP } from './cfop.ts';
import { ROUX } from './roux.ts';
import type { SetName } from './sets/all.ts';
import type { MethodStep, Trainer } from './types.ts';
import { ZZ } from './zz.ts';

export type Method<Name extends string = string> = readonly MethodStep<Name, SetName>[];

export const METHODS = { beginner: BEGINNER, cfop: CFOP, roux: ROUX, zz: ZZ } satisfies Record<
  string,
  Method
>;
export type MethodName = keyof typeof METHODS;
/** The name of a step in any method's list. */
export type MethodStage = (typeof METHODS)[MethodName][number]['name'];

type TutorStep = (typeof METHODS)[TutorMethod][number];

/** The name of a step that the tutor teaches. Lessons and bookmarks store it. */
export type Stage = TutorStep['name'];
export type TwoLookStage = Extract<TutorStep, { firstLook: object }>['name'];

const TUTOR_STEPS = TUTOR_METHODS.flatMap(stepsOf);

export const ALL_STAGES: readonly Stage[] = TUTOR_STEPS.map(({ name }) => name);

/** Timed solves are split by this method, and the trainers practise its steps. */
export const SPEED_METHOD = 'cfop';
type SpeedStage = (typeof METHODS)[typeof SPEED_METHOD][number]['name'];
const SPEED_STEPS: Method<SpeedStage> = METHODS[SPEED_METHOD];

export function stepsOf(method: TutorMethod): Method<Stage> {
  return METHODS[method];
}

export function stagesIn(method: TutorMethod): Stage[] {
  return stepsOf(method).map(({ name }) => name);
}

export function twoLookStagesIn(method: TutorMethod): TwoLookStage[] {
  return stepsOf(method).flatMap(({ name, firstLook }) => (firstLook ? (name as TwoLookStage) : []));
}

/** Steps of the same name have the same goal in every method. */
export function stepNamed(stage: Stage): MethodStep<Stage, SetName> {
  return TUTOR_STEPS[ALL_STAGES.indexOf(stage)];
}

export function stepTrainedBy(trainer: Trainer): MethodStep<SpeedStage, SetName> {
  return SPEED_STEPS.filter((step) => step.trainer === trainer)[0];
}

/** The goal whose stickers matter in a situation, which is nearer for the first of two looks. */
export function goalShownFor(stage: Stage, situation: string): Goal {
  const { goal, firstLook } = stepNamed(stage);
  return firstLook && isFirstLook(situation) ? firstLook.goal : goal;
}
