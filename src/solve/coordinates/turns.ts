// The search knows the 18 face turns by number: three for each face of U R F D L B, clockwise by 1, 2 and 3.
// A set of turns is a number with a bit for each.
import { FACES } from '../../cube/geometry.ts';
import { faceTurn, type Move, shortest } from '../../cube/move.ts';

export const TURN_COUNT = 18;
export const ALL_TURNS = 2 ** TURN_COUNT - 1;
/** Any turn of U or D, and the other faces' half turns. */
export const PHASE_TWO_TURNS = 0b010_010_111_010_010_111;
export const SIDE_QUARTER_TURNS = ALL_TURNS ^ PHASE_TWO_TURNS;

export function moveOf(turn: number): Move {
  return shortest(faceTurn(FACES[Math.floor(turn / 3)], (turn % 3) + 1));
}

export function inverseOf(turn: number): number {
  return turn + 2 - 2 * (turn % 3);
}

export function turnsIn(set: number): number[] {
  return Array.from({ length: TURN_COUNT }, (_, turn) => turn).filter((turn) => (set >> turn) & 1);
}

export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function bitCount(set: number): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function sameFace(turn: number): number {
  return 0b111 << (turn - (turn % 3));
}

/** What may follow each turn: never the same face, and opposite faces in one order only. */
export const TURNS_AFTER = Int32Array.from(
  turnsIn(ALL_TURNS),
  (turn) => ALL_TURNS & ~sameFace(turn) & ~sameFace(turn % 9),
);
