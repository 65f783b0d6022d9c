import { FACES } from '../../cube/geometry.ts';
import type { Scheme } from '../../cube/scheme.ts';
import type { SlideId } from '../../learn/course/units.ts';
import { COLOUR_NAMES } from '../cube.ts';
import type { Language } from '../language.ts';
import { translated } from '../words.ts';
import { COURSE_EN } from './en.ts';
import { COURSE_KO } from './ko.ts';

export const COURSE_TEXT = translated(COURSE_EN, COURSE_KO);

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
