// Chooses the sentences that explain a step of a solve.
import { apply, type Cube } from '../cube/cube.ts';
import { centreOf, faceOf } from '../cube/geometry.ts';
import type { Move } from '../cube/move.ts';
import { colours, type Scheme } from '../cube/scheme.ts';
import {
  isFirstLook,
  isRegrip,
  type Lesson,
  type Part,
  type Purpose,
  type Situation,
} from '../solve/lesson.ts';
import type { Stage } from '../methods/methods.ts';
import { COLOUR_NAMES } from './en/cube.ts';
import { type Facts, LESSON_TEXT } from './en/lesson.ts';
import { slotInWords } from './errors.ts';
import type { Language } from './language.ts';

/** A step in words, in the order in which hints reveal it. */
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

type Text = typeof LESSON_TEXT.en;

/** The first sticker of each side's top row. */
const SIDE_ROWS = [9, 18, 36, 45];
const TOP_EDGE_STICKERS = [1, 3, 5, 7];
const TOP_CORNER_STICKERS = [0, 2, 6, 8];
const SET_UP_PURPOSES: readonly Purpose[] = ['hold', 'line-up', 'lift', 'free'];

export function explainLesson(stage: Stage, lesson: Lesson, scheme: Scheme, language: Language): Explanation {
  const text = LESSON_TEXT[language];
  const namesOf = (cube: Cube): string[] =>
    colours(cube, scheme).map((colour) => COLOUR_NAMES[language][colour]);
  const factsAfter = cubesAfterParts(lesson).map((cube) => factsOf(lesson, namesOf(cube)));
  const facts = isRegrip(lesson) ? factsAfter[0] : factsOf(lesson, namesOf(lesson.cube));
  return {
    subject: subjectOf(stage, lesson, namesOf(lesson.cube), facts, language),
    situation: text.situations[lesson.situation](facts),
    parts: lesson.parts.map((part, at) => ({
      ...partInWords(stage, lesson.situation, part, factsAfter[at], text),
      moves: part.moves,
    })),
  };
}

function cubesAfterParts(lesson: Lesson): Cube[] {
  let { cube } = lesson;
  return lesson.parts.map((part) => {
    cube = apply(cube, part.moves);
    return cube;
  });
}

function factsOf({ pieces, parts }: Lesson, names: readonly string[]): Facts {
  const top = names[centreOf('U')];
  const showsTop = (place: number): boolean => names[place] === top;
  const headlights = SIDE_ROWS.filter((first) => names[first] === names[first + 2]);
  return {
    top,
    bottom: names[centreOf('D')],
    front: names[centreOf('F')],
    side: names[pieces[0].find((place) => faceOf(place) !== 'U') ?? 0],
    name: parts.find((part) => part.name)?.name ?? '',
    edgesUp: TOP_EDGE_STICKERS.filter(showsTop).length,
    cornersUp: TOP_CORNER_STICKERS.filter(showsTop).length,
    headlights: headlights.length,
    bars: headlights.filter((first) => names[first] === names[first + 1]).length,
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
  if (situation === 'first-layer' || situation === 'chosen-layer') return text.subjects[situation](facts);
  if (pieces.length > 2 && stage !== 'corners' && stage !== 'middle' && stage !== 'f2l')
    return text.subjects[firstLookOf(stage, situation) ?? stage](facts);
  const coloursOf = (places: readonly number[]): string => places.map((place) => names[place]).join('-');
  const whereNow = pieces.map((places) => {
    const describe = places.length === 3 ? text.corner : text.edge;
    return describe(coloursOf(places), slotInWords(places, language));
  });
  const belongs = pieces.length === 2 ? text.pairBelongs : text.belongs;
  return [...whereNow, belongs(coloursOf(pieces[pieces.length - 1]))].join(' ');
}

function firstLookOf(stage: Stage, situation: Situation): 'look-edges' | 'look-corners' | undefined {
  if (!isFirstLook(situation)) return undefined;
  return stage === 'oll' ? 'look-edges' : 'look-corners';
}

function partInWords(stage: Stage, situation: Situation, part: Part, facts: Facts, text: Text): PartInWords {
  const { purpose, name = '' } = part;
  if (purpose === 'algorithm' || purpose === 'own-algorithm') {
    const algorithm = name as keyof Text['names'];
    const usual = firstLookOf(stage, situation) ?? (stage === 'oll' || stage === 'pll' ? stage : algorithm);
    const why = text.effects[purpose === 'algorithm' ? usual : 'own'];
    return { label: text.names[algorithm] ?? name, isAlgorithm: true, why };
  }
  const label = SET_UP_PURPOSES.includes(purpose) ? text.setUp : text.move;
  const reason = purpose === 'line-up' ? lineUpIn(stage) : purpose;
  return { label, isAlgorithm: false, why: text.purposes[reason](facts) };
}

function lineUpIn(stage: Stage): keyof Text['purposes'] {
  if (stage === 'corners') return 'line-up-corner';
  return stage === 'cross' || stage === 'middle' ? 'line-up-edge' : 'line-up';
}
