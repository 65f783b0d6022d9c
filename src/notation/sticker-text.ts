// Tells stickers from moves. Face letters are moves too, so facelets with one typo would otherwise be read as
// moves.
import { FACES } from '../cube/geometry.ts';
import { readStickers } from '../cube/legality.ts';
import { NET_CELLS } from '../cube/net.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { COLOURS } from '../cube/scheme.ts';
import { plainText } from './plain-text.ts';
import type { NotationError } from './errors.ts';

const COMMENTS = /(\/\/|#).*|\/\*[^]*?(\*\/|$)/g;
const SEPARATORS = /[,.;/|]/g;
const IN_QUOTES = /^(\s*)(?:"([^"]*)"|'([^']*)'|“([^”]*)”)\s*$/;
const NEAR_MISS = { fewestLetters: 45, mostLetters: 63, shortestRun: 3, fewestOfEach: 5 };

/** The letters in the facelets' order, or a stray one among them. Text that is to be read as moves gives nothing. */
export function stickersIn(
  written: string,
  readsAsMoves: boolean,
): Result<string[], NotationError> | undefined {
  const text = plainText(written);
  if (isBareStickers(text.trim().toUpperCase(), readsAsMoves)) return success(inFaceletOrder(text));
  const bare = withoutPunctuation(text);
  const alphabet = alphabetAttempted(bare);
  if (!alphabet) return undefined;
  const stray = bare.search(new RegExp(`[^\\s${alphabet.join('')}]`, 'i'));
  return stray < 0
    ? success(inFaceletOrder(bare))
    : failure({ code: 'stray-letter', start: stray, end: stray + 1 });
}

function isBareStickers(text: string, readsAsMoves: boolean): boolean {
  if (/[^URFDLBWYOG\s]/.test(text)) return false;
  const hasColourLetters = !readsAsMoves && /[WOG]/.test(text);
  return (
    text.replace(/\s/g, '').length === 54 || /^\S{50,58}$/.test(text) || hasNetShape(text) || hasColourLetters
  );
}

/** Comments, separators and quotes round the whole become spaces, so that every letter keeps its place. */
function withoutPunctuation(text: string): string {
  const spaced = text.replace(COMMENTS, (comment) => ' '.repeat(comment.length)).replace(SEPARATORS, ' ');
  return spaced.replace(IN_QUOTES, '$1 $2$3$4');
}

/** The faces' letters or the colours', if the text is plainly meant as a cube in them. */
function alphabetAttempted(text: string): readonly string[] | undefined {
  // An i is a prime, but a single one is more likely a typo for the u beside it on the keyboard.
  if (/[^\p{L}\s]/u.test(text) || text.indexOf('i') !== text.lastIndexOf('i')) return undefined;
  const runs = text.trim().split(/\s+/, NEAR_MISS.mostLetters + 1);
  const letters = runs.join('').toUpperCase();
  if (letters.length < NEAR_MISS.fewestLetters || letters.length > NEAR_MISS.mostLetters) return undefined;
  const isInRuns = runs.every((run) => run.length >= NEAR_MISS.shortestRun);
  if (!isInRuns && letters.length !== 54 && !hasNetShape(text)) return undefined;
  const isCommon = (letter: string): boolean => letters.split(letter).length > NEAR_MISS.fewestOfEach;
  return [FACES, COLOURS].find((alphabet) => alphabet.every(isCommon));
}

function inFaceletOrder(text: string): string[] {
  const letters = Array.from(text.replace(/\s/g, '').toUpperCase());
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
