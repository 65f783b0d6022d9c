// Tells stickers from moves. Face letters are moves too, so text is left to be moves only where it cannot be an
// attempt at stickers.
import { type Face, FACES } from '../cube/geometry.ts';
import { readStickers } from '../cube/legality.ts';
import { NET_CELLS } from '../cube/net.ts';
import { sum } from '../cube/numbers.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { COLOURS } from '../cube/scheme.ts';
import type { NotationError, Span } from './errors.ts';
import { plainText } from './plain-text.ts';

/** How `stickersIn` gives a grey sticker, whichever way it was written. */
export const GREY = 'X';

const ATTEMPT = { mostSuffixes: 2, fewestMarks: 36, commonLetters: 5, fewestOfEach: 3, fewestGrey: 9 };
const COMMENTS = /(\/\/|#).*|\/\*[^]*?(\*\/|$)/g;
const SCRAMBLE_HEADING = /^[ \t]*(scramble|setup)[ \t]*(:|$)/im;
const PUNCTUATION = /[,;/|"“”()[\]{}]|'''/g;
// A prime touches its move, so it never opens a quotation.
const IN_SINGLE_QUOTES = /(?<![\w)\]}])'([^']*)'/g;
const FACE_LABELS = /\b(?:[URFDLB]|up|top|right|front|down|bottom|left|back)(?: face)? *[:=]/gi;
const TITLE = /^\s*(?![URFDLBWYOGX ]+[:=])\p{L}[\p{L} ]{0,30}[:=]/iu;
const FACE_WORDS: Record<string, Face | undefined> = { TOP: 'U', BOT: 'D' };

interface FaceLabel extends Span {
  readonly face: string;
}

/** The letters in the facelets' order, or what is wrong with them. Text that is to be read as moves gives nothing. */
export function stickersIn(
  written: string,
  readsAsMoves: boolean,
): Result<string[], NotationError> | undefined {
  const text = plainText(written);
  if (isBareStickers(text.trim().toUpperCase(), readsAsMoves)) return success(inFaceletOrder(text));
  const uncommented = text.replace(COMMENTS, blank);
  if (SCRAMBLE_HEADING.test(uncommented)) return undefined;
  const labelled = uncommented.replace(IN_SINGLE_QUOTES, ' $1 ').replace(PUNCTUATION, blank);
  const marks = withOneGrey(labelled.replace(FACE_LABELS, blank).replace(TITLE, blank));
  return isAttempt(marks) ? readMarks(marks, labelsIn(labelled)) : undefined;
}

/** What is not a sticker becomes spaces, so that every mark keeps its place in the text. */
function blank(text: string): string {
  return ' '.repeat(text.length);
}

function countOf(pattern: RegExp, text: string): number {
  return text.length - text.replace(pattern, '').length;
}

function isBareStickers(text: string, readsAsMoves: boolean): boolean {
  if (/[^URFDLBWYOG\s]/.test(text)) return false;
  const hasColourLetters = !readsAsMoves && /[WOG]/.test(text);
  return countOf(/\S+/g, text) === 54 || /^\S{50,58}$/.test(text) || hasNetShape(text) || hasColourLetters;
}

function withOneGrey(text: string): string {
  return text.replaceAll('.', areDotsGrey(text) ? GREY : ' ').replace(/[x?]/g, GREY);
}

/** Dots are pauses and separators too. They are stickers where they make 54, or are set out as stickers are. */
function areDotsGrey(text: string): boolean {
  const dots = countOf(/\./g, text);
  const others = dots > 0 ? countOf(/[URFDLBWYOGX?]+/gi, text) : 0;
  if (dots + others === 54) return true;
  const isSetOut = (): boolean => !/(?<!\S)\S{1,2}(?!\S)/.test(text) || hasNetShape(text);
  return dots >= ATTEMPT.fewestGrey && others < 54 && isSetOut();
}

function isAttempt(marks: string): boolean {
  const letters = marks.replace(/[^URFDLBWYOGX]+/gi, '').toUpperCase();
  if (letters.length < ATTEMPT.fewestMarks) return false;
  // No scramble spells a real cube by chance, however many signs or digits come between its letters.
  if (countOf(/['⁻+\-\di]/gi, marks) > ATTEMPT.mostSuffixes)
    return letters.length === 54 && readStickers(Array.from(letters)).ok;
  const isCommon = (letter: string): boolean => timesIn(letters, letter) >= ATTEMPT.fewestOfEach;
  return (
    timesIn(letters, GREY) >= ATTEMPT.fewestGrey ||
    [FACES, COLOURS].some((alphabet) => alphabet.filter(isCommon).length >= ATTEMPT.commonLetters)
  );
}

function timesIn(text: string, letter: string): number {
  return countOf(new RegExp(letter, 'gi'), text);
}

function readMarks(marks: string, labels: readonly FaceLabel[]): Result<string[], NotationError> {
  const total = (alphabet: readonly string[]): number => sum(alphabet.map((each) => timesIn(marks, each)));
  const alphabet = total(FACES) >= total(COLOURS) ? FACES : COLOURS;
  const stray = new RegExp(`[^\\s${GREY}${alphabet.join('')}]`, 'iu').exec(marks);
  if (stray) return failure({ code: 'stray-letter', start: stray.index, end: stray.index + stray[0].length });
  return labels.length > 0 && countOf(/\S+/g, marks) === 54
    ? inLabelsOrder(marks, labels)
    : success(inFaceletOrder(marks));
}

function labelsIn(text: string): FaceLabel[] {
  return Array.from(text.matchAll(FACE_LABELS), ({ 0: label, index }) => ({
    face: FACE_WORDS[label.slice(0, 3).toUpperCase()] ?? label[0].toUpperCase(),
    start: index,
    end: index + label.length,
  }));
}

function inLabelsOrder(marks: string, labels: readonly FaceLabel[]): Result<string[], NotationError> {
  const faces = labels.map(({ end }, at) => lettersOf(marks.slice(end, labels.at(at + 1)?.start)));
  const indexOf = (face: string): number => labels.findIndex((label) => label.face === face);
  const faulty = labels.find(({ face }, at) => faces[at].length !== 9 || indexOf(face) !== at);
  if (!faulty && labels.length === 6) return success(FACES.flatMap((face) => faces[indexOf(face)]));
  const { start, end } = faulty ?? labels[0];
  return failure({ code: 'face-label', start, end });
}

function lettersOf(marks: string): string[] {
  return Array.from(marks.replace(/\s/g, '').toUpperCase());
}

function inFaceletOrder(text: string): string[] {
  const letters = lettersOf(text);
  if (letters.length !== 54) return letters;
  const fromNet = letters.map((_, place) => letters[NET_CELLS.findIndex((cell) => cell.place === place)]);
  if (hasNetShape(text)) return fromNet;
  // A net that has lost its line breaks makes a real cube only when it is read in the net's order.
  return !readStickers(letters).ok && readStickers(fromNet).ok ? fromNet : letters;
}

/** Short rows, long rows, short rows; a letter or a row too many or too few is allowed for. */
function hasNetShape(text: string): boolean {
  const rowLengths = text
    .trim()
    .split(/[\r\n]+/, 40)
    .map((row) => row.replace(/\s/g, '').length)
    .filter(Boolean);
  return /^(short){2,4}(long){2,4}(short){2,4}$/.test(rowLengths.map(rowKind).join(''));
}

function rowKind(length: number): 'short' | 'long' | 'other' {
  if (length <= 5) return 'short';
  return length >= 9 && length <= 15 ? 'long' : 'other';
}
