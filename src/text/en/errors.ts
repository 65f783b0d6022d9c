// Why moves, a cube or a link cannot be read.
import type { Face } from '../../cube/geometry.ts';
import type { NotationCode } from '../../notation/errors.ts';
import { translatable } from '../translatable.ts';

const IF_MOVES = 'If these are moves, write “Scramble:” before them.';

export const NOTATION_TEXT = translatable('NOTATION_TEXT', {
  place: (line: number, column: number, marked: string) => `Line ${line}, column ${column}: “${marked}” `,
  ifTitle: 'If this line is a title or a remark, put // before it.',
  causes: {
    'not-a-move': 'is not a move. The faces are U, D, L, R, F and B.',
    'stray-letter': `does not belong among these stickers. Use U, R, F, D, L and B, or else W, Y, R, O, G and B. ${IF_MOVES}`,
    'face-label': `is a face's label. Each of the six faces needs one, with nine stickers after it. ${IF_MOVES}`,
    'stray-suffix': "is a suffix with no move. Write it touching its move, as in U2 or R'.",
    'two-primes': 'makes two primes. Write one, or 2 for a half turn.',
    'loose-sign': 'is a sign, which must end its move. Put a space after it.',
    'unclosed-bracket': 'is a bracket that is never closed.',
    'unopened-bracket': 'is a bracket that was never opened.',
    'wrong-bracket': 'does not match the bracket that is open.',
    'unclosed-comment': 'begins a comment that is never closed. End it with */.',
    'commutator-parts': 'begins a third part, but a commutator has two, as in [R, U].',
    'stray-colon': 'needs moves on both sides, as in F: R U or [F: R U]. A remark goes after //.',
    'count-before-group': 'is a count before a group. It goes after its group, as in (R U)2.',
    'inverse-moves': 'marks moves on the inverse, which are not supported.',
    'bigger-cube': 'is a move for a bigger cube. This one has three layers.',
    'bad-layers': 'names no layers. Number them from 1 to 3, the lower one first.',
    'korean-keyboard': 'is Hangul: the keyboard is in Korean mode. Switch it to English.',
    'too-large': 'The text is over the limit of 8 MiB.',
    'too-deep': 'goes over the limit of 64 brackets inside one another.',
    'too-many-turns': 'goes over the limit of 1,000,000 quarter turns.',
  } satisfies Record<NotationCode, string>,
});

export const STICKER_TEXT = translatable('STICKER_TEXT', {
  grey: 'This cube has grey stickers (X, ? or a dot), but all 54 colours are needed here. “cubist find” solves a partly grey cube.',
  several: (cubes: number) =>
    `These are the ${cubes * 54} stickers of ${cubes} cubes. Give one at a time; “cubist solve --batch” reads a cube a line.`,
  ifMoves: IF_MOVES,
});

export const LEGALITY_TEXT = translatable('LEGALITY_TEXT', {
  'sticker-count': (count: number) => `A cube has 54 stickers, but this has ${count}.`,
  'colour-count': (counts: string) => `Each colour must be on 9 stickers, but there are ${counts}.`,
  countOf: (name: string, count: number) => `${count} ${name}`,
  impossible: (where: string, colours: string) =>
    `No real piece is ${colours} in that order, as the one at ${where} is.`,
  twice: (where: string, colours: string) => `The ${colours} piece at ${where} is on the cube twice.`,
  'bad-centres': 'Two centres have the same colour, but all six must differ.',
  'flipped-edge': 'One edge is flipped, which no turns can do.',
  'twisted-corner': 'One corner is twisted, which no turns can do.',
  'swapped-pair': 'Two pieces are swapped, which no turns can do.',
  // Joined by hyphens, these name a piece's place.
  sides: { U: 'top', R: 'right', F: 'front', D: 'bottom', L: 'left', B: 'back' } satisfies Record<
    Face,
    string
  >,
});

export const LINK_TEXT = translatable('LINK_TEXT', {
  refused: 'The link was not opened.',
  puzzle: 'It is for another puzzle, and Cubist is a 3x3x3 only.',
  empty: 'It names no moves and no cube.',
  inField: (field: string) => `In its “${field}”:`,
  value: (text: string) => `“${text}” is not a value that Cubist knows.`,
});
