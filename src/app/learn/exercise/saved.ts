// An exercise as it is stored, and as the list of earlier work shows it.
import * as v from 'valibot';
import { isSameCube } from '../../../cube/cube.ts';
import { colours, schemeOf, SCHEMES } from '../../../cube/scheme.ts';
import { COURSE_TEXT } from '../../../text/en/course.ts';
import { LEARN_TEXT, TUTOR_TEXT } from '../../../text/en/learn.ts';
import { unsolvedStickers } from '../../follow/saved.ts';
import type { Phrase } from '../../messages.ts';
import type { ReadOldKey, Summary } from '../../storage/work-part.ts';
import { SAVED_TUTOR, upgradeTutor } from '../tutor/saved.ts';
import { SAVED_ATTEMPT } from './step-attempt.ts';
import { isOpen, SAVED_TASK, settingsFor } from './task.ts';

/** With neither a tutor nor an attempt, the task begins again. */
export const SAVED_EXERCISE = v.object({
  task: SAVED_TASK,
  tutor: v.optional(SAVED_TUTOR),
  attempt: v.optional(SAVED_ATTEMPT),
});
export type SavedExercise = v.InferOutput<typeof SAVED_EXERCISE>;

export function summariseExercise({ task, tutor, attempt }: SavedExercise): Summary | undefined {
  const { topic, cube, scheme } = task;
  const title: Phrase = (language) =>
    topic.kind === 'unit'
      ? TUTOR_TEXT[language].practiceOf(COURSE_TEXT[language].units[topic.unit][0])
      : LEARN_TEXT[language].ways[topic.kind][0];
  const follower = attempt ?? tutor;
  const stickers = (follower && unsolvedStickers(follower)) ?? colours(cube, schemeOf(scheme) ?? SCHEMES.wca);
  return isOpen(task) ? { title, stickers } : undefined;
}

/** The task and its tutor were saved apart, and may be of two different cubes. Then the task begins again. */
export function upgradeExercise(readOldKey: ReadOldKey): object | undefined {
  const task = readOldKey('cubist.task', (data) => v.parse(SAVED_TASK, data));
  const tutor = upgradeTutor(readOldKey, 'cubist.task-tutor');
  if (!task || !tutor) return task && { task };
  const { cube, topic } = v.parse(SAVED_TASK, task);
  const { game, settings } = v.parse(SAVED_TUTOR, tutor);
  const stage = topic.kind === 'step' ? topic.step : settingsFor(topic).goal.stage;
  const isSameTask = isSameCube(game.present.recording.origin, cube) && settings.goal?.stage === stage;
  return isSameTask ? { task, tutor } : { task };
}
