import { type Axis, axisOf, type Face, faceToward, FRAMES, vector } from './geometry.ts';

/** One shape for face turns, slices, wide turns and rotations. */
export interface Move {
  readonly axis: Axis;
  /** A bit for each layer that turns: 1 for L, D or B, 2 for the slice, 4 for R, U or F. */
  readonly layers: number;
  /** Quarter turns, clockwise as seen from R, U or F. */
  readonly turns: number;
}

export const SLICE = 0b010;
export const WHOLE_CUBE = 0b111;

/** The turns of the top that may come before or after an algorithm: none, U, U' and U2. */
export const AUFS: readonly (readonly Move[])[] = [[], ...[1, -1, 2].map((turns) => [faceTurn('U', turns)])];

/** The bit of the layer at a coordinate of -1, 0 or 1. */
export function layerAt(coordinate: number): number {
  return 1 << (coordinate + 1);
}

/** A face turned clockwise, as seen looking at it. */
export function faceTurn(face: Face, amount = 1): Move {
  const axis = axisOf(FRAMES[face].normal);
  const side = FRAMES[face].normal[axis];
  return { axis, layers: layerAt(side), turns: side * amount };
}

/** 1 if the move is named after R, U or F, and -1 if after L, D or B, as M and E are. */
export function direction({ axis, layers }: Move): number {
  return layers & 0b100 || (layers === SLICE && axis === 2) ? 1 : -1;
}

export function isRotation(move: Move): boolean {
  return move.layers === WHOLE_CUBE;
}

export function inverse(move: Move): Move {
  return { ...move, turns: -move.turns };
}

/** The same move the short way round: R3 is R', and R2' is R2. */
export function shortest(move: Move): Move {
  const turns = [0, 1, 2 * direction(move), -1][move.turns & 3];
  return { axis: move.axis, layers: move.layers, turns };
}

export function invert(moves: readonly Move[]): Move[] {
  return moves.map(inverse).reverse();
}

/** A half turn without its prime and a rotation the short way round, but any other count as it was written. */
export function tidied(move: Move): Move {
  return Math.abs(move.turns) === 2 || (isRotation(move) && move.turns & 3) ? shortest(move) : move;
}

/** Left for right. */
export function mirrored({ axis, layers, turns }: Move): Move {
  if (axis !== 0) return { axis, layers, turns: -turns };
  return { axis, layers: ((layers & 1) << 2) | (layers & SLICE) | (layers >> 2), turns };
}

/** Merges and cancels turns of the same layers, also across other turns about the same axis. */
export function simplify(moves: readonly Move[]): Move[] {
  return simplified(moves).map(shortest);
}

/** As `simplify`, but a merged move keeps the other fields of its first turn. */
export function simplified<Kind extends Move>(moves: readonly Kind[]): Kind[] {
  const kept: Kind[] = [];
  for (const move of moves) {
    const at = mergeableAt(kept, move);
    const { turns } = shortest({ ...move, turns: move.turns + (kept[at]?.turns ?? 0) });
    if (turns === 0) kept.splice(at, 1);
    else kept[at] = { ...(kept[at] ?? move), turns };
  }
  return kept;
}

function mergeableAt(kept: readonly Move[], move: Move): number {
  for (let at = kept.length - 1; kept[at]?.axis === move.axis; at--) {
    if (kept[at].layers === move.layers) return at;
  }
  return kept.length;
}

/** The face that a move is named after, or that it follows. */
export function faceOfMove(move: Move): Face {
  return faceToward(vector((axis) => (axis === move.axis ? direction(move) : 0)));
}
