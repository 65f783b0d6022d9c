import { faceOf, STICKERS, turnedSticker } from './geometry.ts';
import { layerAt, type Move } from './move.ts';

/** A permutation of the 54 stickers: at each place, the place where its sticker began. */
export type Cube = ArrayLike<number> & Iterable<number>;

export const SOLVED: Cube = Uint8Array.from(STICKERS.keys());

export function apply(cube: Cube, moves: readonly Move[]): Cube {
  const stickers = new Uint8Array(cube);
  for (const move of moves) turn(stickers, transfersOf(move));
  return stickers;
}

/** Six uniform faces, in any orientation. */
export function isSolved(cube: Cube): boolean {
  return STICKERS.every((_, place) => faceOf(cube[place]) === faceOf(cube[place - (place % 9) + 4]));
}

export function facelets(cube: Cube): string {
  return Array.from(cube, faceOf).join('');
}

// Four stickers are lifted before any is put down, so a turn needs no second array.
function turn(stickers: Uint8Array, transfers: Uint8Array): void {
  for (let at = 0; at < transfers.length; at += 8) {
    const a = stickers[transfers[at]];
    const b = stickers[transfers[at + 1]];
    const c = stickers[transfers[at + 2]];
    const d = stickers[transfers[at + 3]];
    stickers[transfers[at + 4]] = a;
    stickers[transfers[at + 5]] = b;
    stickers[transfers[at + 6]] = c;
    stickers[transfers[at + 7]] = d;
  }
}

const knownTransfers: (Uint8Array | undefined)[] = Array.from({ length: 3 * 32 });

function transfersOf(move: Move): Uint8Array {
  return (knownTransfers[move.axis * 32 + move.layers * 4 + (move.turns & 3)] ??= deriveTransfers(move));
}

/** For each ring of four stickers that the move turns: their places, then the places they go to. */
function deriveTransfers({ axis, layers, turns }: Move): Uint8Array {
  const moving = [...STICKERS.keys()].filter((place) => layers & layerAt(STICKERS[place].cubie[axis]));
  const rings = moving.map((place) => {
    const ring = [place];
    while (ring.length < 4) ring.push(turnedSticker(ring[ring.length - 1], axis));
    return ring;
  });
  const distinct = rings.filter(([first, ...rest]) => rest.every((place) => place > first));
  return Uint8Array.from(
    distinct.flatMap((ring) => [...ring, ...ring.map((_, at) => ring[(at + turns) & 3])]),
  );
}
