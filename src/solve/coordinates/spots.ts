import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { type Move, WHOLE_CUBE } from '../../cube/move.ts';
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

/** The rotations that stand each axis upright. */
export const UPRIGHTS: readonly Move[][] = [
  [],
  [{ axis: 0, layers: WHOLE_CUBE, turns: 1 }],
  [{ axis: 2, layers: WHOLE_CUBE, turns: 1 }],
];

const SLOTS = [...CORNERS, ...EDGES];

let byTurn: Uint8Array[] | undefined;

export function spotsOf(cube: Cube): Spots {
  const destinations = destinationsOf(cube);
  return Uint8Array.from(SLOTS, (_, piece) => destinations[4 * piece]);
}

/** For every spot, where the sticker that began there now is. */
export function destinationsOf(cube: Cube): Uint8Array {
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
export function turnDestinations(): readonly Uint8Array[] {
  byTurn ??= turnsIn(ALL_TURNS).map((turn) => destinationsOf(apply(SOLVED, [moveOf(turn)])));
  return byTurn;
}

/** The spot of a piece's first sticker, given that another of its stickers went from one spot to another. */
export function firstStickerSpot(from: number, to: number): number {
  const sides = to < 4 * FIRST_EDGE ? 3 : 2;
  const side = (to & 3) - (from & 3);
  return (to & ~3) | (side + ((side >> 31) & sides));
}

export function arePiecesSolved(spots: Spots): boolean {
  return spots.every((spot, piece) => spot === 4 * piece);
}

export function turnSpots(spots: Spots, turn: number, result: Spots): void {
  const destinations = turnDestinations()[turn];
  for (let piece = 0; piece < PIECE_COUNT; piece++) result[piece] = destinations[spots[piece]];
}

export function invertSpots(spots: Spots, result: Spots): void {
  for (let piece = 0; piece < PIECE_COUNT; piece++)
    result[spots[piece] >> 2] = firstStickerSpot(spots[piece], 4 * piece);
}

/** Writes the cube that results if the turn is made first, and then whatever made `spots`. */
export function applyPreMove(turn: Uint8Array, spots: Spots, result: Spots): void {
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    const between = turn[4 * piece];
    const spot = spots[between >> 2];
    const sides = (spot & 3) + (between & 3);
    result[piece] = (spot & ~3) | (piece < FIRST_EDGE ? sides % 3 : sides & 1);
  }
}
