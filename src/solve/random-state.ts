import { type Cube, SOLVED } from '../cube/cube.ts';
import { invert, type Move, shortest } from '../cube/move.ts';
import { CORNERS, EDGES, parity, type Slot, turnsOf } from '../cube/pieces.ts';
import type { Random } from './random.ts';
import { untimed } from './solver.ts';
import { search } from './two-phase/solve.ts';

/** One more than any cube needs, which is found several times sooner. */
const LONGEST_SCRAMBLE = 21;

/** As WCA Regulation 4b3 asks: any cube that needs at least two moves, each as likely as another. */
export function randomStateScramble(random: Random): Move[] {
  const { moves } = search(randomCube(random), untimed(LONGEST_SCRAMBLE));
  return moves.length < 2 ? randomStateScramble(random) : invert(moves).map(shortest);
}

export function randomCube(random: Random): Cube {
  const [corners, edges] = [CORNERS, EDGES].map((slots) => shuffled(slots.length, random));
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

/** Each piece is turned at random but the last, which makes the turns add up. */
function insert(cube: Uint8Array, slots: readonly Slot[], pieces: readonly number[], random: Random): void {
  const sides = slots[0].length;
  const turns = slots.slice(1).map(() => random(sides));
  turns.push((sides - (turns.reduce((sum, turn) => sum + turn) % sides)) % sides);
  slots.forEach((slot, at) =>
    turnsOf(slots[pieces[at]])[turns[at]].forEach((sticker, side) => (cube[slot[side]] = sticker)),
  );
}
