import { range } from '../cube/numbers.ts';

export const CENTRE = 4;

const CLOCKWISE = [6, 3, 0, 7, 4, 1, 8, 5, 2];

/** For 0 to 3 clockwise quarter turns of a face, which of its stickers comes to each place. */
export const FACE_TURNS: readonly (readonly number[])[] = range(4).map((turns) =>
  range(turns).reduce((places) => CLOCKWISE.map((from) => places[from]), range(9)),
);

export function turnsOfFace<Item>(face: readonly Item[]): Item[][] {
  return FACE_TURNS.map((turn) => turn.map((from) => face[from]));
}

/** One picture's nine of the 54. */
export function faceAt<Item>(stickers: readonly Item[], picture: number): Item[] {
  return stickers.slice(9 * picture, 9 * picture + 9);
}
