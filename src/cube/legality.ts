import { type Cube, SOLVED } from './cube.ts';
import { centreOf, FACES } from './geometry.ts';
import { orientations, renamed } from './orientation.ts';
import { arrangementOf, CORNERS, EDGES, parity, type Slot, turnsOf } from './pieces.ts';
import { failure, type Result, success } from './result.ts';

/** Why some stickers are no cube. `places` are those that are known to take part in the fault. */
export type CubeError = { readonly places: readonly number[] } & (
  | { readonly code: 'sticker-count'; readonly count: number }
  | { readonly code: 'colour-count'; readonly counts: readonly (readonly [letter: string, count: number])[] }
  | { readonly code: 'bad-centres' | 'flipped-edge' | 'twisted-corner' | 'swapped-pair' }
  | { readonly code: 'bad-piece'; readonly slot: Slot; readonly twice: boolean }
);

type Reading = Result<Cube, CubeError>;

const CENTRES = FACES.map(centreOf);
const [TURNED_CORNERS, TURNED_EDGES] = [CORNERS.flatMap(turnsOf), EDGES.flatMap(turnsOf)];

/** Reads 54 letters of any kind by their centres, so the cube comes out in the home orientation. */
export function readStickers(letters: readonly string[]): Reading {
  if (letters.length !== 54) return failure({ code: 'sticker-count', count: letters.length, places: [] });
  const counts = [...new Set(letters)].map(
    (letter) => [letter, letters.filter((other) => other === letter).length] as const,
  );
  const wrong = counts.filter(([, count]) => count !== 9);
  if (wrong.length > 0) return failure({ code: 'colour-count', counts: wrong, places: [] });
  const twins = CENTRES.filter((place) =>
    CENTRES.some((other) => other !== place && letters[other] === letters[place]),
  );
  if (twins.length > 0) return failure({ code: 'bad-centres', places: twins });
  const assembled = assemble(letters);
  return assembled.ok ? checkReachable(assembled.value) : assembled;
}

/** Turns a cube read by its centres so that a scheme gives it these very letters, if any way of holding it does. */
export function heldAs(cube: Cube, letters: readonly string[], scheme: readonly string[]): Cube | undefined {
  const way = orientations().find((held) =>
    CENTRES.every((place) => scheme[Math.floor(held.cube[place] / 9)] === letters[place]),
  );
  return way && renamed(cube, way.cube);
}

/** Keeps the orientation that the centres name. */
export function readFacelets(facelets: string): Reading {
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

function assemble(letters: readonly string[]): Reading {
  const slots = [...CORNERS, ...EDGES];
  const pieces = slots.map((slot) => piecesFitting(slot, letters).at(0));
  const unreal = slots.filter((_, at) => !pieces[at]);
  const doubled = slots.filter((_, at) =>
    pieces.some((other, where) => where !== at && other?.includes(pieces[at]?.[0] ?? -1)),
  );
  const [slot] = [...unreal, ...doubled];
  if (slot)
    return failure({
      code: 'bad-piece',
      slot,
      twice: unreal.length === 0,
      places: [...unreal, ...doubled].flat(),
    });
  const cube = Uint8Array.from(SOLVED);
  slots.forEach((places, at) => pieces[at]?.forEach((sticker, side) => (cube[places[side]] = sticker)));
  return success(cube);
}

function checkReachable(cube: Cube): Reading {
  const [corners, edges] = [CORNERS, EDGES].map((slots) => arrangementOf(cube, slots));
  const total = (turns: number[]): number => turns.reduce((sum, turn) => sum + turn);
  if (total(edges.turns) % 2 !== 0) return failure({ code: 'flipped-edge', places: [] });
  if (total(corners.turns) % 3 !== 0) return failure({ code: 'twisted-corner', places: [] });
  return parity(corners.pieces) === parity(edges.pieces)
    ? success(cube)
    : failure({ code: 'swapped-pair', places: [] });
}
