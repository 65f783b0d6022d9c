import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { CORNERS, EDGES } from '../../cube/pieces.ts';
import { ALL_TURNS, moveOf, turnsIn } from './turns.ts';

/**
 * A cube as the spot of each piece's first sticker: 8 corners, then 12 edges. A spot is four times a slot's
 * number, counted the same way, plus the side of that slot.
 */
export type Spots = Uint8Array;

export const PIECE_COUNT = 20;
export const SPOT_COUNT = 4 * PIECE_COUNT;
export const FIRST_EDGE = 8;

const SLOTS = [...CORNERS, ...EDGES];

export function spotsOf(cube: Cube): Spots {
  const destinations = destinationsOf(cube);
  return Uint8Array.from(SLOTS, (_, piece) => destinations[4 * piece]);
}

/** For every spot, where the sticker that began there now is. */
function destinationsOf(cube: Cube): Uint8Array {
  const spotAt = new Uint8Array(54);
  for (const [number, slot] of SLOTS.entries()) {
    for (const [side, place] of slot.entries()) spotAt[place] = 4 * number + side;
  }
  const destinations = new Uint8Array(SPOT_COUNT);
  for (const slot of SLOTS) {
    for (const place of slot) destinations[spotAt[cube[place]]] = spotAt[place];
  }
  return destinations;
}

/** For each turn, where it takes each spot. */
export function turnDestinations(): Uint8Array[] {
  return turnsIn(ALL_TURNS).map((turn) => destinationsOf(apply(SOLVED, [moveOf(turn)])));
}

/** Writes the cube that results if the turn is made first, and then whatever made `spots`. */
export function precede(turn: Uint8Array, spots: Spots, result: Spots): void {
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    const between = turn[4 * piece];
    const spot = spots[between >> 2];
    const sides = (spot & 3) + (between & 3);
    result[piece] = (spot & ~3) | (piece < FIRST_EDGE ? sides % 3 : sides & 1);
  }
}
