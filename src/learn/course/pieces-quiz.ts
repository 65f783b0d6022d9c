// The first lesson: pieces to find on one scrambled cube, each with a sticker on the front.
import type { Cube } from '../../cube/cube.ts';
import { STICKERS } from '../../cube/geometry.ts';
import { type Slot, slotNamed } from '../../cube/pieces.ts';
import { algorithmMoves, cubeSolvedBy } from '../../methods/algorithms.ts';

export type PieceKind = 'centre' | 'edge' | 'corner';

export interface Question {
  readonly ask: PieceKind | 'find' | 'home';
  /** For `find` and `home`: the piece, by the place where it belongs. */
  readonly piece?: Slot;
}

const SOLUTION = "D2 B L' B D2 F2 L' R F' B' U D2";
const EDGE = slotNamed('FR');
const CORNER = slotNamed('UFR');

export const QUESTIONS: readonly Question[] = [
  { ask: 'centre' },
  { ask: 'edge' },
  { ask: 'corner' },
  { ask: 'find', piece: EDGE },
  { ask: 'home', piece: EDGE },
  { ask: 'find', piece: CORNER },
  { ask: 'home', piece: CORNER },
];

export function quizCube(): Cube {
  return cubeSolvedBy(algorithmMoves(SOLUTION));
}

export function kindAt(place: number): PieceKind {
  return (['centre', 'edge', 'corner'] as const)[STICKERS[place].cubie.filter(Boolean).length - 1];
}

/** The places of all the stickers of the piece that is at a place. */
export function pieceAt(place: number): number[] {
  return [...STICKERS.keys()].filter(
    (other) => STICKERS[other].cubie.join() === STICKERS[place].cubie.join(),
  );
}

/** The places that answer a question. */
export function answersTo({ ask, piece = [] }: Question, cube: Cube): number[] {
  const places = [...STICKERS.keys()];
  if (ask === 'home') return [...piece];
  return places.filter((place) => (ask === 'find' ? piece.includes(cube[place]) : kindAt(place) === ask));
}
