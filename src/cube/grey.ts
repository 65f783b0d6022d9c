// A cube of which some stickers are not known, or do not matter.
import { type Cube, SOLVED } from './cube.ts';
import { centreOf, FACES } from './geometry.ts';
import { piecesFitting } from './legality.ts';
import { orientations } from './orientation.ts';
import { CORNERS, EDGES, putPiece, type Slot } from './pieces.ts';
import { SCHEMES } from './scheme.ts';

export interface GreyCube {
  /** Real pieces that fit the known stickers, with the centres at home. Unknown pieces may make it unsolvable. */
  readonly cube: Cube;
  /** The stickers that are not grey, by their numbers on that cube. */
  readonly shown: readonly number[];
}

const SLOTS = [...CORNERS, ...EDGES];

/** The letters are faces or colours. There is nothing if no real pieces fit them. */
export function readGreyStickers(letters: readonly (string | undefined)[]): GreyCube | undefined {
  for (const centres of possibleCentres(letters)) {
    const pieces = matchPieces(
      letters.map((letter, place) => (place % 9 === 4 ? centres[(place - 4) / 9] : letter)),
    );
    if (!pieces) continue;
    const cube = Uint8Array.from(SOLVED);
    SLOTS.forEach((slot, at) => putPiece(cube, slot, pieces[at]));
    return { cube, shown: [...cube].filter((_, place) => letters[place] !== undefined) };
  }
  return undefined;
}

/** A grey centre is the one that the others leave, among faces' letters or a shop cube's colours. */
function possibleCentres(letters: readonly (string | undefined)[]): string[][] {
  const given = FACES.map((face) => letters[centreOf(face)]);
  const known = given.filter((letter) => letter !== undefined);
  if (known.length === FACES.length) return new Set(known).size === FACES.length ? [known] : [];
  return [FACES, SCHEMES.wca]
    .flatMap((names) =>
      orientations().map(({ cube }) => FACES.map((face) => names[Math.floor(cube[centreOf(face)] / 9)])),
    )
    .filter((centres) => given.every((letter, at) => letter === undefined || letter === centres[at]));
}

/** A different piece for each slot, found by augmenting paths. */
function matchPieces(letters: readonly (string | undefined)[]): Slot[] | undefined {
  const chosen: Slot[] = [];
  const fits = SLOTS.map((slot) => piecesFitting(slot, letters));
  const place = (slot: number, tried: Set<number>): boolean =>
    fits[slot].some((piece) => {
      const holder = chosen.findIndex((other) => other?.includes(piece[0]));
      if (tried.has(holder) || (holder >= 0 && !place(holder, tried.add(holder)))) return false;
      chosen[slot] = piece;
      return true;
    });
  return SLOTS.every((_, slot) => place(slot, new Set([slot]))) ? chosen : undefined;
}
