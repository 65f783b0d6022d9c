// A cube that is set for practice, as it is made and as it is stored.
import * as v from 'valibot';
import { apply, type Cube, facelets } from '../../cube/cube.ts';
import { type Goal, isMet } from '../../cube/goal.ts';
import { invert, type Move } from '../../cube/move.ts';
import { cubeNeeding, cubeWithPair, isPlannedCross, PAIR_CASES } from '../../learn/course/practice-cubes.ts';
import { STAGE_UNIT_IDS, UNITS } from '../../learn/course/units.ts';
import { LONGEST_CROSS } from '../../learn/solvers/cross.ts';
import { SPEED_METHOD, stepNamed, stepTrainedBy } from '../../methods/methods.ts';
import { cubeAtDistance, shortestWays } from '../../methods/named-goals.ts';
import { format } from '../../notation/format.ts';
import { pick, type Random } from '../../solve/random.ts';
import { COUNT, SCHEME_NAME } from '../../timeline/saved.ts';
import { CUBE, MOVES } from '../storage/schemas.ts';
import type { LessonSettings } from './tutor/saved.ts';

/** A cross with this many moves to spare is still a good answer. */
const NEARLY_SHORTEST = 2;

/** A unit's practice, or a trainer. A pair's `choice` is a case, a group of cases, or neither for any. */
export const TOPIC = v.variant('kind', [
  v.object({ kind: v.literal('unit'), unit: v.picklist(STAGE_UNIT_IDS), isReal: v.boolean() }),
  v.object({ kind: v.literal('cross'), length: v.pipe(COUNT, v.minValue(1), v.maxValue(LONGEST_CROSS)) }),
  v.object({ kind: v.literal('pair'), choice: v.string() }),
]);
export type Topic = v.InferOutput<typeof TOPIC>;

export const SAVED_TASK = v.object({
  topic: TOPIC,
  cube: CUBE,
  scheme: SCHEME_NAME,
  /** The moves that make the cube, once they have been found. */
  scramble: v.optional(MOVES),
  /** A real cube is first held and set up, and at the end its owner is asked how it came out. */
  phase: v.picklist(['holding', 'setting-up', 'solving', 'asking', 'done', 'given-up']),
  setUpDone: v.optional(COUNT),
});
export type Task = v.InferOutput<typeof SAVED_TASK>;

export function saveTask(task: Task): v.InferInput<typeof SAVED_TASK> {
  return { ...task, cube: facelets(task.cube), scramble: task.scramble && format(task.scramble) };
}

export function isOpen({ phase }: Task): boolean {
  return phase !== 'done' && phase !== 'given-up';
}

export function cubeFor(topic: Topic, random: Random): Cube {
  if (topic.kind === 'unit') return cubeNeeding(topic.unit, random);
  if (topic.kind === 'cross') return cubeAtDistance('cross', topic.length, random);
  const inGroup = PAIR_CASES.filter(({ id, group }) => topic.choice === id || topic.choice === group);
  return cubeWithPair(pick(inGroup.length > 0 ? inGroup : PAIR_CASES, random), random);
}

export function settingsFor(topic: Topic): Required<LessonSettings> & { isReal: boolean } {
  if (topic.kind !== 'unit') {
    const isPair = topic.kind === 'pair';
    return {
      method: SPEED_METHOD,
      isReal: false,
      goal: { stage: stepTrainedBy(topic.kind).name, inTwoLooks: false, isMasked: isPair },
    };
  }
  const { method, stage, inTwoLooks = false } = UNITS[topic.unit];
  return { method, isReal: topic.isReal, goal: { stage, inTwoLooks, isMasked: true } };
}

/** Whether undoing a set-up's last moves would solve a planned cross about as quickly as planning it. */
export function givesAway({ topic, cube }: Task, scramble: readonly Move[]): boolean {
  const { method, goal } = settingsFor(topic);
  if (!isPlannedCross({ method, stage: goal.stage })) return false;
  const undoing = invert(scramble).slice(0, shortestWays('cross', cube)[0].length + NEARLY_SHORTEST);
  return undoing.some((_, at) => isMet(goalFor(topic), apply(cube, undoing.slice(0, at + 1))));
}

export function goalFor(topic: Topic): Goal {
  return stepNamed(settingsFor(topic).goal.stage).goal;
}
