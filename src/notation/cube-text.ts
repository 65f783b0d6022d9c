import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { centreOf, FACES } from '../cube/geometry.ts';
import { type CubeError, heldAs, readStickers } from '../cube/legality.ts';
import type { Move } from '../cube/move.ts';
import { NET_CELLS } from '../cube/net.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { type Scheme, schemeOf } from '../cube/scheme.ts';
import { plainText } from './characters.ts';
import type { NotationError } from './errors.ts';
import type { Dialect } from './letters.ts';
import { isTooLarge, parse } from './parse.ts';

/** A cube as text gave it: by the moves that make it, or by its stickers' letters in the facelets' order. */
export interface GivenCube {
  readonly cube: Cube;
  readonly moves?: readonly Move[];
  readonly letters?: readonly string[];
  /** Where the letters are colours. */
  readonly scheme?: Scheme;
}

export type CubeTextError =
  | { kind: 'notation'; text: string; error: NotationError }
  | { kind: 'cube'; letters: readonly string[]; error: CubeError };

/** Moves, a facelet string, 54 colour letters, or a net. */
export function readCubeText(text: string, dialect: Dialect): Result<GivenCube, CubeTextError> {
  const parsed = parse(text, { dialect });
  const letters = isTooLarge(text) ? undefined : stickersIn(plainText(text).trim().toUpperCase(), parsed.ok);
  if (!letters) {
    if (!parsed.ok) return failure({ kind: 'notation', text, error: parsed.error });
    return success({ cube: apply(SOLVED, parsed.value.moves), moves: parsed.value.moves });
  }
  const read = readStickers(letters);
  if (!read.ok) return failure({ kind: 'cube', letters, error: read.error });
  return success({
    cube: heldAs(read.value, letters, FACES) ?? read.value,
    letters,
    scheme: schemeOf(FACES.map((face) => letters[centreOf(face)]).join('')),
  });
}

/** The sticker letters in the facelets' order, or undefined if the text is to be read as moves. */
function stickersIn(text: string, readsAsMoves: boolean): string[] | undefined {
  if (/[^URFDLBWYOG\s]/.test(text)) return undefined;
  const letters = Array.from(text.replace(/\s/g, ''));
  const isNet = hasNetShape(text);
  if (letters.length !== 54) {
    // A near miss still counts as stickers, so that the wrong count is reported and not played as moves.
    const isNearlyFacelets = /^\S{50,58}$/.test(text);
    const hasColourLetters = !readsAsMoves && /[WOG]/.test(text);
    return isNet || isNearlyFacelets || hasColourLetters ? letters : undefined;
  }
  const fromNet = letters.map((_, place) => letters[NET_CELLS.findIndex((cell) => cell.place === place)]);
  if (isNet) return fromNet;
  // A net that has lost its line breaks makes a real cube only when it is read in the net's order.
  return !readStickers(letters).ok && readStickers(fromNet).ok ? fromNet : letters;
}

/** Short rows, long rows, short rows; a letter or a row too many or too few is allowed for. */
function hasNetShape(text: string): boolean {
  const rowLengths = text
    .split(/[\r\n]+/, 40)
    .map((row) => row.replace(/\s/g, '').length)
    .filter(Boolean);
  return /^(short){2,4}(long){2,4}(short){2,4}$/.test(rowLengths.map(rowKind).join(''));
}

function rowKind(length: number): 'short' | 'long' | 'other' {
  if (length <= 5) return 'short';
  return length >= 9 && length <= 15 ? 'long' : 'other';
}
