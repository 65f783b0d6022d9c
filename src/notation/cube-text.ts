import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { centreOf, FACES } from '../cube/geometry.ts';
import { type CubeError, heldAs, readStickers } from '../cube/legality.ts';
import type { Move } from '../cube/move.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { type Scheme, schemeOf } from '../cube/scheme.ts';
import type { NotationError } from './errors.ts';
import type { Dialect } from './letters.ts';
import { isTooLarge, parse } from './parse.ts';
import { GREY, stickersIn } from './sticker-text.ts';

/** A cube as text gave it: by the moves that make it, or by its stickers' letters in the facelets' order. */
export interface GivenCube {
  readonly cube: Cube;
  readonly moves?: readonly Move[];
  readonly letters?: readonly string[];
  /** Where the letters are colours. */
  readonly scheme?: Scheme;
}

/** 54 letters in the facelets' order, with a blank for each grey sticker. They are not checked against real pieces. */
interface PartlyGreyCube {
  readonly kind: 'grey';
  readonly letters: readonly (string | undefined)[];
  readonly error: { readonly code: 'grey-stickers' };
}

export type CubeTextError =
  | PartlyGreyCube
  | { kind: 'notation'; text: string; error: NotationError }
  | { kind: 'cube'; letters: readonly string[]; error: CubeError };

/** Moves, a facelet string, 54 colour letters, or a net. */
export function readCubeText(text: string, dialect: Dialect): Result<GivenCube, CubeTextError> {
  const parsed = parse(text, { dialect });
  const stickers = isTooLarge(text) ? undefined : stickersIn(text, parsed.ok);
  if (stickers)
    return stickers.ok ? cubeOf(stickers.value) : failure({ kind: 'notation', text, error: stickers.error });
  if (!parsed.ok) return failure({ kind: 'notation', text, error: parsed.error });
  return success({ cube: apply(SOLVED, parsed.value.moves), moves: parsed.value.moves });
}

function cubeOf(letters: readonly string[]): Result<GivenCube, CubeTextError> {
  if (letters.length === 54 && letters.includes(GREY)) {
    const known = letters.map((letter) => (letter === GREY ? undefined : letter));
    return failure({ kind: 'grey', letters: known, error: { code: 'grey-stickers' } });
  }
  const read = readStickers(letters);
  if (!read.ok) return failure({ kind: 'cube', letters, error: read.error });
  return success({
    cube: heldAs(read.value, letters, FACES) ?? read.value,
    letters,
    scheme: schemeOf(FACES.map((face) => letters[centreOf(face)]).join('')),
  });
}
