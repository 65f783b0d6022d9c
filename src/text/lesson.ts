import { apply, type Cube } from '../cube/cube.ts';
import { centreOf, faceOf } from '../cube/geometry.ts';
import type { Move } from '../cube/move.ts';
import { colours, type Scheme } from '../cube/scheme.ts';
import type { Language } from './language.ts';
import type { Lesson, Part, Stage } from '../solve/lesson.ts';
import { COLOUR_NAMES } from './cube.ts';
import { slotInWords } from './legality.ts';
import { type Facts, LESSON_EN } from './lesson-en.ts';
import { LESSON_KO } from './lesson-ko.ts';
import { translated } from './words.ts';

export const LESSON_TEXT = translated(LESSON_EN, LESSON_KO);

/** A step in words, in the order in which hints give it away. */
export interface Explanation {
  readonly subject: string;
  readonly situation: string;
  readonly parts: readonly (PartInWords & { moves: readonly Move[] })[];
}

interface PartInWords {
  label: string;
  isAlgorithm: boolean;
  why: string;
}

type Text = typeof LESSON_EN;
/** The first sticker of each side's top row. */
const SIDE_ROWS = [9, 18, 36, 45];

export function explainLesson(stage: Stage, lesson: Lesson, scheme: Scheme, language: Language): Explanation {
  const text = LESSON_TEXT[language];
  const namesOf = (cube: Cube): string[] =>
    colours(cube, scheme).map((colour) => COLOUR_NAMES[language][colour]);
  let { cube } = lesson;
  const factsAfter = lesson.parts.map((part) => factsOf(lesson, namesOf((cube = apply(cube, part.moves)))));
  const facts = lesson.situation === 'first-layer' ? factsAfter[0] : factsOf(lesson, namesOf(lesson.cube));
  return {
    subject: subjectOf(stage, lesson, namesOf(lesson.cube), facts, language),
    situation: text.situations[lesson.situation](facts),
    parts: lesson.parts.map((part, at) => ({
      ...partInWords(stage, part, factsAfter[at], text),
      moves: part.moves,
    })),
  };
}

function factsOf({ pieces, parts }: Lesson, names: readonly string[]): Facts {
  const [top, bottom, front] = (['U', 'D', 'F'] as const).map((face) => names[centreOf(face)]);
  const upOf = (places: number[]): number => places.filter((place) => names[place] === top).length;
  const headlights = SIDE_ROWS.filter((first) => names[first] === names[first + 2]);
  const bars = headlights.filter((first) => names[first] === names[first + 1]).length;
  const side = names[pieces[0].find((place) => faceOf(place) !== 'U') ?? 0];
  const name = parts.find((part) => part.name)?.name ?? '';
  return {
    top,
    bottom,
    front,
    side,
    name,
    edgesUp: upOf([1, 3, 5, 7]),
    cornersUp: upOf([0, 2, 6, 8]),
    headlights: headlights.length,
    bars,
  };
}

function subjectOf(
  stage: Stage,
  { situation, pieces }: Lesson,
  names: readonly string[],
  facts: Facts,
  language: Language,
): string {
  const text = LESSON_TEXT[language];
  if (situation === 'first-layer') return text.subjects[situation](facts);
  if (pieces.length > 2 && stage !== 'corners' && stage !== 'middle' && stage !== 'f2l')
    return text.subjects[stage](facts);
  const coloursOf = (places: readonly number[]): string => places.map((place) => names[place]).join('-');
  const where = pieces.map((places) =>
    text[places.length === 3 ? 'corner' : 'edge'](coloursOf(places), slotInWords(places, language)),
  );
  return [
    ...where,
    text[pieces.length === 2 ? 'pairBelongs' : 'belongs'](coloursOf(pieces[pieces.length - 1])),
  ].join(' ');
}

function partInWords(stage: Stage, { purpose, name = '' }: Part, facts: Facts, text: Text): PartInWords {
  if (purpose === 'algorithm') {
    const known = name as keyof Text['names'];
    return {
      label: text.names[known] ?? name,
      isAlgorithm: true,
      why: text.effects[stage === 'oll' || stage === 'pll' ? stage : known],
    };
  }
  const lineUp =
    stage === 'corners'
      ? 'line-up-corner'
      : stage === 'cross' || stage === 'middle'
        ? 'line-up-edge'
        : 'line-up';
  const label = ['hold', 'line-up', 'lift', 'free'].includes(purpose) ? text.setUp : text.move;
  return { label, isAlgorithm: false, why: text.purposes[purpose === 'line-up' ? lineUp : purpose](facts) };
}
