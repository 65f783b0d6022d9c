import { type Face, FRAMES, stickerAt, vector } from './geometry.ts';

/** The places of a piece's stickers. The first is on U or D, or else on F or B; a corner's run clockwise. */
export type Slot = readonly number[];

export const CORNERS: readonly Slot[] = 'URF UFL ULB UBR DFR DLF DBL DRB'.split(' ').map(slotNamed);
export const EDGES: readonly Slot[] = 'UR UF UL UB DR DF DL DB FR FL BL BR'.split(' ').map(slotNamed);

/** `slotNamed('FUR')` gives that corner's places on F, U and R, in that order. */
export function slotNamed(name: string): Slot {
  const faces = Array.from(name) as Face[];
  const cubie = vector((axis) => faces.reduce((sum, face) => sum + FRAMES[face].normal[axis], 0));
  return faces.map((face) => stickerAt(cubie, FRAMES[face].normal));
}

/** Every way in which a piece can sit in a slot: its stickers, in the order of the slot's places. */
export function turnsOf(piece: Slot): Slot[] {
  return piece.map((_, turn) =>
    piece.map((_same, side) => piece[(side + piece.length - turn) % piece.length]),
  );
}

export function putPiece(cube: Uint8Array, slot: Slot, stickers: Slot): void {
  for (const [side, place] of slot.entries()) cube[place] = stickers[side];
}

/** Which piece is in each slot, and how many steps round its first sticker is from the slot's first place. */
export interface Arrangement {
  readonly pieces: number[];
  readonly turns: number[];
}

export function arrangementOf(cube: ArrayLike<number>, slots: readonly Slot[]): Arrangement {
  const pieces = slots.map((slot) => slots.findIndex((home) => home.includes(cube[slot[0]])));
  return {
    pieces,
    turns: slots.map((slot, at) => slot.findIndex((place) => cube[place] === slots[pieces[at]][0])),
  };
}

/** 1 where it takes an odd number of swaps to put the items in order. */
export function parity(items: readonly number[]): number {
  const inversions = items.flatMap((item, at) => items.slice(at).filter((later) => later < item));
  return inversions.length % 2;
}

/** The slots whose pieces are away, twisted or flipped, on a cube with its centres at home. */
export function movedIn(cube: ArrayLike<number>): Slot[] {
  return [...CORNERS, ...EDGES].filter(([first]) => cube[first] !== first);
}
