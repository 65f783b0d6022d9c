import { type Cube, SOLVED } from './cube.ts';
import { centreOf, FACES } from './geometry.ts';
import { orientations, renumbered } from './orientation.ts';
import { arrangementOf, CORNERS, EDGES, parity, putPiece, type Slot, turnsOf } from './pieces.ts';
import { failure, type Result, success } from './result.ts';

/** Why the stickers do not make a real cube. `places` are the stickers at fault, where that can be told. */
export type CubeError = { readonly places: readonly number[] } & (
  | { readonly code: 'sticker-count'; readonly count: number }
  | { readonly code: 'colour-count'; readonly counts: readonly (readonly [letter: string, count: number])[] }
  | { readonly code: 'bad-centres' | 'flipped-edge' | 'twisted-corner' | 'swapped-pair' }
  | { readonly code: 'bad-piece'; readonly slot: Slot; readonly twice: boolean }
);

type CubeResult = Result<Cube, CubeError>;

const CENTRES = FACES.map(centreOf);
const SLOTS = [...CORNERS, ...EDGES];
const TURNED_CORNERS = CORNERS.flatMap(turnsOf);
const TURNED_EDGES = EDGES.flatMap(turnsOf);

/** Any six letters will do: each is taken for the face whose centre has it, so the centres come out at home. */
export function readStickers(letters: readonly string[]): CubeResult {
  if (letters.length !== 54) return failure({ code: 'sticker-count', count: letters.length, places: [] });
  const counts = [...new Set(letters)].map(
    (letter) => [letter, letters.filter((other) => other === letter).length] as const,
  );
  const wrong = counts.filter(([, count]) => count !== 9);
  if (wrong.length > 0) return failure({ code: 'colour-count', counts: wrong, places: [] });
  const repeatedCentres = CENTRES.filter((place) =>
    CENTRES.some((other) => other !== place && letters[other] === letters[place]),
  );
  if (repeatedCentres.length > 0) return failure({ code: 'bad-centres', places: repeatedCentres });
  const assembled = assemble(letters);
  return assembled.ok ? checkReachable(assembled.value) : assembled;
}

/** Reorients a cube from `readStickers` so that the scheme gives it these letters, if any orientation does. */
export function heldAs(cube: Cube, letters: readonly string[], scheme: readonly string[]): Cube | undefined {
  const orientation = orientations().find((held) =>
    CENTRES.every((place) => scheme[Math.floor(held.cube[place] / 9)] === letters[place]),
  );
  return orientation && renumbered(cube, orientation.cube);
}

/** Keeps the orientation that the centres name. */
export function readFacelets(facelets: string): CubeResult {
  const letters = Array.from(facelets);
  const read = readStickers(letters);
  return read.ok ? success(heldAs(read.value, letters, FACES) ?? read.value) : read;
}

/** The stickers of each piece that could be in a slot, given the letters that are known. */
export function piecesFitting(slot: Slot, letters: readonly (string | undefined)[]): Slot[] {
  const fits = (sticker: number, side: number): boolean =>
    letters[slot[side]] === undefined || letters[slot[side]] === letters[CENTRES[Math.floor(sticker / 9)]];
  return (slot.length === 3 ? TURNED_CORNERS : TURNED_EDGES).filter((piece) => piece.every(fits));
}

function assemble(letters: readonly string[]): CubeResult {
  const pieces = SLOTS.map((slot) => piecesFitting(slot, letters).at(0) ?? []);
  const impossible = SLOTS.filter((_, at) => pieces[at].length === 0);
  const duplicated = SLOTS.filter((_, at) =>
    pieces.some((other, otherAt) => otherAt !== at && other.includes(pieces[at][0])),
  );
  const faulty = [...impossible, ...duplicated];
  if (faulty.length > 0) {
    const twice = impossible.length === 0;
    return failure({ code: 'bad-piece', slot: faulty[0], twice, places: faulty.flat() });
  }
  const cube = Uint8Array.from(SOLVED);
  SLOTS.forEach((slot, at) => putPiece(cube, slot, pieces[at]));
  return success(cube);
}

function checkReachable(cube: Cube): CubeResult {
  const corners = arrangementOf(cube, CORNERS);
  const edges = arrangementOf(cube, EDGES);
  const total = (turns: number[]): number => turns.reduce((sum, turn) => sum + turn);
  if (total(edges.turns) % 2 !== 0) return failure({ code: 'flipped-edge', places: [] });
  if (total(corners.turns) % 3 !== 0) return failure({ code: 'twisted-corner', places: [] });
  if (parity(corners.pieces) !== parity(edges.pieces)) return failure({ code: 'swapped-pair', places: [] });
  return success(cube);
}
