// The course's slides and the library's cases, in words.
import { FACES } from '../cube/geometry.ts';
import type { Scheme } from '../cube/scheme.ts';
import type { BeginnerName } from '../methods/beginner.ts';
import type { Case } from '../methods/cases.ts';
import { LONGEST_ALGORITHM, type OwnError } from '../learn/own-algorithms.ts';
import type { SlideId } from '../learn/course/units.ts';
import { COURSE_TEXT } from './en/course.ts';
import { COLOUR_NAMES } from './en/cube.ts';
import { LIBRARY_TEXT } from './en/learn.ts';
import { LESSON_TEXT } from './en/lesson.ts';
import type { Language } from './language.ts';

/** A slide's title and body, in the colours of the learner's cube. */
export function slideInWords(id: SlideId, scheme: Scheme, language: Language): string[] {
  const colourOn = (face: 'U' | 'D'): string => COLOUR_NAMES[language][scheme[FACES.indexOf(face)]];
  return COURSE_TEXT[language].slides[id].map((words) =>
    words
      .replaceAll('{first}', colourOn('D'))
      .replaceAll('{last}', colourOn('U'))
      .replace(/^./, (initial) => initial.toUpperCase()),
  );
}

export function caseName({ set, name }: Case, language: Language): string {
  return set === 'beginner' ? LESSON_TEXT[language].names[name as BeginnerName] : name;
}

/** Why a person's own algorithm is refused. */
export function ownMessage(error: OwnError, language: Language): string {
  const { otherCase, refusals } = LIBRARY_TEXT[language];
  if (error.code === 'other-case') return otherCase(caseName(error.solves, language));
  return error.code === 'too-long' ? refusals[error.code](LONGEST_ALGORITHM) : refusals[error.code];
}

export function groupName({ set, group }: Pick<Case, 'set' | 'group'>, language: Language): string {
  const { groups, ollGroups } = LIBRARY_TEXT[language];
  return { ...groups, ...(set === 'oll' && ollGroups) }[group];
}
