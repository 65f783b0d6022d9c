import { isRotation, type Move, shortest, SLICE } from './move.ts';

/** A move's share of the game's count: every written quarter turn is 1, and rotations are free. */
export function countOf(move: Move): number {
  return isRotation(move) ? 0 : Math.abs(move.turns);
}

/** The half-turn metric (HTM). */
export function halfTurns(moves: readonly Move[]): number {
  return moves.reduce((sum, move) => sum + (move.turns & 3 ? facesTurned(move) : 0), 0);
}

/** The quarter-turn metric (QTM). */
export function quarterTurns(moves: readonly Move[]): number {
  return moves.reduce((sum, move) => sum + Math.abs(shortest(move).turns) * facesTurned(move), 0);
}

/** The slice-turn metric (STM). */
export function sliceTurns(moves: readonly Move[]): number {
  return moves.filter((move) => move.turns & 3 && !isRotation(move)).length;
}

// The first two metrics count outer faces only, so a slice move counts as the two faces beside it.
function facesTurned(move: Move): number {
  if (isRotation(move)) return 0;
  return move.layers === SLICE ? 2 : 1;
}
