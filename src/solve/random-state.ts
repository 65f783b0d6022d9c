import { type Cube, SOLVED } from '../cube/cube.ts';
import { invert, type Move, shortest } from '../cube/move.ts';
import { CORNERS, EDGES, parity, putPiece, type Slot, turnsOf } from '../cube/pieces.ts';
import type { Random } from './random.ts';
import { firstSolution } from './two-phase/solve.ts';

/** Every cube has a solution of 20 moves, but one of 21 is found several times sooner. */
const LONGEST_SCRAMBLE = 21;

/** As WCA Regulation 4b3 asks: any cube that needs at least two moves, each as likely as another. */
export function randomStateScramble(random: Random): Move[] {
  const moves = firstSolution(randomCube(random), LONGEST_SCRAMBLE);
  return moves.length < 2 ? randomStateScramble(random) : invert(moves).map(shortest);
}

export function randomCube(random: Random): Cube {
  const corners = shuffled(CORNERS.length, random);
  const edges = shuffled(EDGES.length, random);
  // A swap pairs each impossible order with one possible order, so all stay equally likely.
  if (parity(corners) !== parity(edges)) [edges[0], edges[1]] = [edges[1], edges[0]];
  const cube = Uint8Array.from(SOLVED);
  insert(cube, CORNERS, corners, random);
  insert(cube, EDGES, edges, random);
  return cube;
}

function shuffled(count: number, random: Random): number[] {
  const items: number[] = [];
  while (items.length < count) items.splice(random(items.length + 1), 0, items.length);
  return items;
}

/** The last piece's orientation follows from the others', which are random. */
function insert(cube: Uint8Array, slots: readonly Slot[], pieces: readonly number[], random: Random): void {
  const sides = slots[0].length;
  const turns = slots.slice(1).map(() => random(sides));
  const total = turns.reduce((sum, turn) => sum + turn);
  turns.push((sides - (total % sides)) % sides);
  for (const [at, slot] of slots.entries()) {
    const piece = slots[pieces[at]];
    putPiece(cube, slot, turnsOf(piece)[turns[at]]);
  }
}
