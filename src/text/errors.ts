// Why moves, a cube or a link cannot be read, in words.
import { faceOf } from '../cube/geometry.ts';
import type { CubeError } from '../cube/legality.ts';
import type { CubeTextError } from '../notation/cube-text.ts';
import { locate, type NotationCode, type NotationError } from '../notation/errors.ts';
import { parse } from '../notation/parse.ts';
import type { LinkError } from '../timeline/link.ts';
import { LEGALITY_TEXT, LINK_TEXT, NOTATION_TEXT, STICKER_TEXT } from './en/errors.ts';
import type { Language } from './language.ts';
import { printable } from './printable.ts';

/** The faults that the words and figures of a title give. */
const IN_WORDS = new Set<NotationCode>([
  'not-a-move',
  'stray-suffix',
  'loose-sign',
  'two-primes',
  'bigger-cube',
  'bad-layers',
  'count-before-group',
  'korean-keyboard',
]);
const LONGEST_TITLE = 200;

export function notationMessage(text: string, error: NotationError, language: Language): string {
  const { place, causes, ifTitle } = NOTATION_TEXT[language];
  const cause = causes[error.code];
  if (error.code === 'too-large') return cause;
  const { line, column, marked } = locate(text, error);
  const hint = IN_WORDS.has(error.code) && isLineOfWords(text, line) ? ` ${ifTitle}` : '';
  return place(line, column, printable(marked)) + cause + hint;
}

/** Whether a line, among others, is mostly words that are no moves. */
function isLineOfWords(text: string, line: number): boolean {
  if (!/[\r\n]/.test(text.trim())) return false;
  const [beforeComment] = text
    .split(/\r\n|\r|\n/, line)
    [line - 1].slice(0, LONGEST_TITLE)
    .split('//');
  const words = beforeComment.match(/[^\s()[\]]+/g) ?? [];
  return 2 * words.filter((word) => !parse(word).ok).length > words.length;
}

/** `nameOf` puts a sticker's letter into words. */
export function cubeMessage(
  letters: ArrayLike<string>,
  error: CubeError,
  language: Language,
  nameOf: (letter: string) => string = String,
): string {
  const text = LEGALITY_TEXT[language];
  if (error.code === 'sticker-count') return text[error.code](error.count);
  if (error.code === 'colour-count')
    return text[error.code](
      error.counts.map(([letter, count]) => text.countOf(nameOf(letter), count)).join(', '),
    );
  if (error.code !== 'bad-piece') return text[error.code];
  const colours = inReadingOrder(error.slot)
    .map((place) => nameOf(letters[place]))
    .join('-');
  const message = error.twice ? text.twice : text.impossible;
  return message(slotInWords(error.slot, language), colours);
}

/** Such as `top-front-right`. */
export function slotInWords(slot: readonly number[], language: Language): string {
  return inReadingOrder(slot)
    .map((place) => LEGALITY_TEXT[language].sides[faceOf(place)])
    .join('-');
}

function inReadingOrder(slot: readonly number[]): number[] {
  return slot.toSorted((a, b) => 'UDFBRL'.indexOf(faceOf(a)) - 'UDFBRL'.indexOf(faceOf(b)));
}

export function cubeTextMessage(fault: CubeTextError, language: Language): string {
  if (fault.kind === 'notation') return notationMessage(fault.text, fault.error, language);
  const { grey, several, ifMoves } = STICKER_TEXT[language];
  if (fault.kind === 'grey') return `${grey} ${ifMoves}`;
  const { letters, error } = fault;
  const cubes = letters.length / 54;
  const cause = cubes > 1 && Number.isInteger(cubes) ? several(cubes) : cubeMessage(letters, error, language);
  // Letters that come nine of each were hardly meant as moves.
  return error.code === 'sticker-count' || error.code === 'colour-count' ? `${cause} ${ifMoves}` : cause;
}

export function linkMessage(fault: LinkError, language: Language): string {
  const { refused, puzzle, empty, inField, value } = LINK_TEXT[language];
  if (fault.kind === 'empty') return `${refused} ${empty}`;
  if (fault.kind === 'cube') return `${refused} ${cubeMessage(fault.text, fault.error, language)}`;
  if (fault.field.startsWith('puzzle')) return `${refused} ${puzzle}`;
  const cause =
    fault.kind === 'value'
      ? value(printable(fault.text.slice(0, 60)))
      : notationMessage(fault.text, fault.error, language);
  return `${refused} ${inField(fault.field)} ${cause}`;
}
