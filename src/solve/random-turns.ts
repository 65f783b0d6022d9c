// The scramblers that need no solver. They are apart so that the page can use them before the solver loads.
import { apply, isSolved, SOLVED } from '../cube/cube.ts';
import { FACES } from '../cube/geometry.ts';
import { faceTurn, type Move } from '../cube/move.ts';
import { pick, type Random } from './random.ts';

/** The classic console's scramble: 30 quarter turns, each drawn with no regard to the one before. */
export function classicScramble(random: Random): Move[] {
  const moves = Array.from({ length: 30 }, () => faceTurn(pick(FACES, random), pick([1, -1], random)));
  return isSolved(apply(SOLVED, moves)) ? classicScramble(random) : moves;
}

/** 25 face turns of which none merge or cancel. */
export function randomMovesScramble(random: Random): Move[] {
  const moves: Move[] = [];
  while (moves.length < 25) {
    const move = faceTurn(pick(FACES, random), pick([1, -1, 2], random));
    const last = moves.at(-1);
    const lastButOne = moves.at(-2);
    const merges =
      last?.axis === move.axis && (last.layers === move.layers || lastButOne?.axis === move.axis);
    if (!merges) moves.push(move);
  }
  return moves;
}
