import { type Face, FACES } from '../cube/geometry.ts';
import { faceTurn, layerAt, type Move, SLICE, WHOLE_CUBE } from '../cube/move.ts';

export const DIALECTS = ['standard', 'classic'] as const;
export type Dialect = (typeof DIALECTS)[number];

/** What a letter means with nothing before or after it. Only a face's letter can be widened or numbered. */
export interface Letter extends Move {
  readonly isFace: boolean;
}

/** A dialect's letters, by character code. */
export type Alphabet = readonly (Letter | undefined)[];

/** Each turns in the direction of a face. */
const SLICES_AND_ROTATIONS: readonly (readonly [letter: string, follows: Face, layers: number])[] = [
  ['M', 'L', SLICE],
  ['E', 'D', SLICE],
  ['S', 'F', SLICE],
  ['X', 'R', WHOLE_CUBE],
  ['Y', 'U', WHOLE_CUBE],
  ['Z', 'F', WHOLE_CUBE],
];

const alphabets: Partial<Record<Dialect, Alphabet>> = {};

export function alphabetOf(dialect: Dialect): Alphabet {
  alphabets[dialect] ??= deriveAlphabet(dialect);
  return alphabets[dialect];
}

function deriveAlphabet(dialect: Dialect): Alphabet {
  const alphabet: (Letter | undefined)[] = Array.from({ length: 128 });
  const define = (letter: string, follows: Face, extraLayers: number, isFace: boolean): void => {
    const { axis, layers, turns } = faceTurn(follows);
    alphabet[letter.charCodeAt(0)] = { axis, layers: (isFace ? layers : 0) | extraLayers, turns, isFace };
  };
  for (const face of FACES) {
    define(face, face, 0, true);
    define(face.toLowerCase(), face, dialect === 'standard' ? SLICE : 0, true);
  }
  for (const [letter, follows, layers] of SLICES_AND_ROTATIONS) {
    define(letter, follows, layers, false);
    define(letter.toLowerCase(), follows, layers, false);
  }
  return alphabet;
}

/** The bits of the layers `first` to `last`, numbered from 1 at the letter's face. */
export function layersBehind(letter: Letter, first: number, last: number): number {
  let layers = 0;
  for (let depth = first; depth <= last; depth++) layers |= layerAt(letter.turns * (2 - depth));
  return layers;
}
