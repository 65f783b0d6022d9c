// A cube that is set for practice, as it is made and as it is stored.
import * as v from 'valibot';
import { apply, type Cube, facelets } from '../../../cube/cube.ts';
import type { Goal } from '../../../cube/goal.ts';
import { invert, type Move } from '../../../cube/move.ts';
import { schemeOn } from '../../../cube/orientation.ts';
import { COLOURS, type Colour, SCHEMES } from '../../../cube/scheme.ts';
import {
  cubeNeeding,
  cubeWithPair,
  isPlannedCross,
  PAIR_CASES,
} from '../../../learn/course/practice-cubes.ts';
import { STAGE_UNIT_IDS, UNITS } from '../../../learn/course/units.ts';

import { SPEED_METHOD, stepNamed, stepTrainedBy } from '../../../methods/methods.ts';
import { shortestWays } from '../../../methods/named-goals.ts';
import {
  type Challenge,
  cubeAtLength,
  isFinished,
  longestFor,
  TRAINED_STEPS,
  TRAINERS,
} from '../../../methods/trainers.ts';
import { format } from '../../../notation/format.ts';
import { pick, type Random } from '../../../solve/random.ts';
import { COUNT, SCHEME_NAME } from '../../../timeline/saved.ts';
import { CUBE, MOVES } from '../../storage/schemas.ts';
import type { LessonSettings } from '../tutor/saved.ts';

/** A solution with this many moves to spare is still a good answer. */
const NEARLY_SHORTEST = 2;

const LENGTH = v.pipe(COUNT, v.minValue(1));

/** With no colour, it is the course's first. */
const STEP_TOPIC = v.object({
  kind: v.literal('step'),
  step: v.picklist(TRAINED_STEPS),
  colour: v.optional(v.picklist([...COLOURS, 'any'])),
  length: LENGTH,
});
export type StepTopic = v.InferOutput<typeof STEP_TOPIC>;

/** Earlier releases trained only this step. */
const CROSS_TOPIC = v.pipe(
  v.object({ kind: v.literal('cross'), length: LENGTH }),
  v.transform(({ kind, length }): StepTopic => ({ kind: 'step', step: kind, length })),
);

/** A unit's practice, or a trainer. A pair's `choice` is a case, a group of cases, or neither for any. */
export const TOPIC = v.union([
  v.object({ kind: v.literal('unit'), unit: v.picklist(STAGE_UNIT_IDS), isReal: v.boolean() }),
  v.object({ kind: v.literal('pair'), choice: v.string() }),
  v.pipe(
    v.union([STEP_TOPIC, CROSS_TOPIC]),
    v.check((topic) => topic.length <= longestFor(challengeOf(topic))),
  ),
]);
export type Topic = v.InferOutput<typeof TOPIC>;
export type TrainerTopic = Exclude<Topic, { kind: 'unit' }>;

export const SAVED_TASK = v.object({
  topic: TOPIC,
  cube: CUBE,
  scheme: SCHEME_NAME,
  /** The moves that make the cube, once they have been found. */
  scramble: v.optional(MOVES),
  /** A real cube is first held and set up, and at the end its owner is asked how it came out. */
  phase: v.picklist(['holding', 'setting-up', 'solving', 'asking', 'done', 'given-up']),
  setUpDone: v.optional(COUNT),
  /** The cube has been tried before. */
  isRepeat: v.optional(v.boolean()),
});
export type Task = v.InferOutput<typeof SAVED_TASK>;

export function saveTask(task: Task): v.InferInput<typeof SAVED_TASK> {
  return { ...task, cube: facelets(task.cube), scramble: task.scramble && format(task.scramble) };
}

export function isOpen({ phase }: Task): boolean {
  return phase !== 'done' && phase !== 'given-up';
}

export function isBeingSetUp({ phase }: Task): boolean {
  return phase === 'holding' || phase === 'setting-up';
}

export function challengeOf({ step, colour }: StepTopic): Challenge {
  return { step, isAnyColour: colour === 'any' };
}

/** With the nearest length that its step and colour offer. */
export function withinReach(topic: StepTopic): StepTopic {
  return { ...topic, length: Math.min(topic.length, longestFor(challengeOf(topic))) };
}

/** Where any colour will do, the scramble is held as in a competition, unless a part that stands settles the colour. */
export function schemeFor(topic: Topic, firstColour: Colour, random: Random): string {
  if (topic.kind !== 'step') return schemeOn(firstColour).join('');
  if (topic.colour !== 'any') return schemeOn(topic.colour ?? firstColour).join('');
  return (TRAINERS[topic.step].after ? schemeOn(pick(COLOURS, random)) : SCHEMES.wca).join('');
}

export function cubeFor(topic: Topic, random: Random): Cube {
  if (topic.kind === 'unit') return cubeNeeding(topic.unit, random);
  if (topic.kind === 'step') return cubeAtLength(challengeOf(topic), topic.length, random);
  const inGroup = PAIR_CASES.filter(({ id, group }) => topic.choice === id || topic.choice === group);
  return cubeWithPair(pick(inGroup.length > 0 ? inGroup : PAIR_CASES, random), random);
}

export function settingsFor(
  topic: Exclude<Topic, StepTopic>,
): Required<LessonSettings> & { isReal: boolean } {
  if (topic.kind === 'pair') {
    return {
      method: SPEED_METHOD,
      isReal: false,
      goal: { stage: stepTrainedBy(topic.kind).name, inTwoLooks: false, isMasked: true },
    };
  }
  const { method, stage, inTwoLooks = false } = UNITS[topic.unit];
  return { method, isReal: topic.isReal, goal: { stage, inTwoLooks, isMasked: true } };
}

/** Whether undoing a set-up's last moves would solve a planned step about as quickly as planning it. */
export function givesAway({ topic, cube }: Task, scramble: readonly Move[]): boolean {
  const planned = plannedStepOf(topic, cube);
  if (!planned) return false;
  const undoing = invert(scramble).slice(0, planned.length + NEARLY_SHORTEST);
  return undoing.some((_, at) => isFinished(challengeOf(planned), apply(cube, undoing.slice(0, at + 1))));
}

function plannedStepOf(topic: Topic, cube: Cube): StepTopic | undefined {
  if (topic.kind === 'step') return topic;
  const { method, goal } = settingsFor(topic);
  if (!isPlannedCross({ method, stage: goal.stage })) return undefined;
  return { kind: 'step', step: 'cross', length: shortestWays('cross', cube)[0].length };
}

/** What keeps its colours. A step's cube keeps them all, since its solution may choose among the pieces. */
export function goalFor(topic: Topic): Goal | undefined {
  return topic.kind === 'step' ? undefined : stepNamed(settingsFor(topic).goal.stage).goal;
}

export function isOnRealCube(topic: Topic): boolean {
  return topic.kind === 'unit' && topic.isReal;
}
