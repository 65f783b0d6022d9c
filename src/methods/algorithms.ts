// Algorithms as moves, and the cubes that they solve.
import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { byGoal } from '../cube/goal.ts';
import { AUFS, invert, type Move } from '../cube/move.ts';
import { movesOf } from '../notation/parse.ts';
import { CENTRES } from './goals.ts';

const parsed = new Map<string, readonly Move[]>();

/** For notation that is part of the program. Each text is parsed once. */
export function algorithmMoves(algorithm: string): readonly Move[] {
  const moves = parsed.get(algorithm) ?? movesOf(algorithm);
  parsed.set(algorithm, moves);
  return moves;
}

/** The cube that some moves solve, with its centres at home, or else the first pieces of the given goal. */
export function cubeSolvedBy(moves: readonly Move[], kept = CENTRES): Cube {
  return byGoal(kept, apply(SOLVED, invert(moves)));
}

/** All 16 ways to make the moves, with any turn of the top or none before and after. */
export function betweenAufs(moves: readonly Move[]): Move[][] {
  return AUFS.flatMap((before) => AUFS.map((after) => [...before, ...moves, ...after]));
}
