import { faceOf, STICKERS, turnedSticker } from './geometry.ts';
import { layerAt, type Move } from './move.ts';

/** A permutation of the 54 stickers: at each place, the place where its sticker began. */
export type Cube = ArrayLike<number> & Iterable<number>;

export const SOLVED: Cube = Uint8Array.from(STICKERS.keys());

export function apply(cube: Cube, moves: readonly Move[]): Cube {
  const stickers = new Uint8Array(cube);
  for (let at = 0; at < moves.length; at++) turn(stickers, transfersOf(moves[at]));
  return stickers;
}

/** For hot loops, where `apply` would allocate a cube for every move. */
export function turnInPlace(stickers: Uint8Array, move: Move): void {
  turn(stickers, transfersOf(move));
}

/** Six uniform faces, in any orientation. */
export function isSolved(cube: Cube): boolean {
  return STICKERS.every((_, place) => faceOf(cube[place]) === faceOf(cube[place - (place % 9) + 4]));
}

export function isSameCube(a: Cube, b: Cube): boolean {
  return STICKERS.every((_, place) => a[place] === b[place]);
}

export function facelets(cube: Cube): string {
  return Array.from(cube, faceOf).join('');
}

// Each cycle's four stickers are read before any is written, so a turn needs no second array.
function turn(stickers: Uint8Array, transfers: Uint32Array): void {
  for (let at = 0; at < transfers.length; at += 2) {
    const from = transfers[at];
    const to = transfers[at + 1];
    const a = stickers[from & 63];
    const b = stickers[(from >> 8) & 63];
    const c = stickers[(from >> 16) & 63];
    const d = stickers[(from >> 24) & 63];
    stickers[to & 63] = a;
    stickers[(to >> 8) & 63] = b;
    stickers[(to >> 16) & 63] = c;
    stickers[(to >> 24) & 63] = d;
  }
}

const transfersByMove: (Uint32Array | undefined)[] = Array.from({ length: 3 * 32 });

function transfersOf(move: Move): Uint32Array {
  const key = move.axis * 32 + move.layers * 4 + (move.turns & 3);
  const cached = transfersByMove[key];
  if (cached !== undefined) return cached;
  const transfers = deriveTransfers(move);
  transfersByMove[key] = transfers;
  return transfers;
}

/** Two 32-bit words for each cycle of four stickers: their places, a byte each, and the places they go to. */
function deriveTransfers({ axis, layers, turns }: Move): Uint32Array {
  const moving = [...STICKERS.keys()].filter((place) => layers & layerAt(STICKERS[place].cubie[axis]));
  const cycles = moving.map((place) => {
    const cycle = [place];
    while (cycle.length < 4) cycle.push(turnedSticker(cycle[cycle.length - 1], axis));
    return cycle;
  });
  const distinct = cycles.filter(([first, ...rest]) => rest.every((place) => place > first));
  const places = distinct.flatMap((cycle) => [...cycle, ...cycle.map((_, at) => cycle[(at + turns) & 3])]);
  return new Uint32Array(Uint8Array.from(places).buffer);
}
