import { centreOf, faceOf, FACES } from './geometry.ts';
import { piecesFitting, readStickers } from './legality.ts';
import { CORNERS, EDGES, type Slot } from './pieces.ts';

export interface Completion<Letter> {
  /** The stickers given, and those that follow from them. */
  readonly letters: readonly (Letter | undefined)[];
  /** The places of pieces that cannot be as given. While there are any, nothing is filled in. */
  readonly conflicts: readonly number[];
}

const SLOTS = [...CORNERS, ...EDGES];
/** With this few ways left, each is tried as a whole cube, which brings in twist, flip and parity. */
const MOST_WAYS_TRIED = 600;

/** For each slot, the pieces that may be in it. */
type Options = Slot[][];

export function complete<Letter extends string>(given: readonly (Letter | undefined)[]): Completion<Letter> {
  const centres = FACES.map((face) => given[centreOf(face)]);
  if (new Set(centres.filter(Boolean)).size < 6) return { letters: given, conflicts: [] };
  const fitting = SLOTS.map((slot) => piecesFitting(slot, given));
  const conflicts = SLOTS.filter((_, at) => withoutTaken(fitting, at).length === 0).flat();
  const ways = waysOf(narrowed(fitting), given);
  const letters = given.map(
    (letter, place) => letter ?? (conflicts.length > 0 ? undefined : agreed(ways[place])),
  );
  return { letters, conflicts };
}

function narrowed(options: Options): Options {
  const next = options.map((_, at) => withoutTaken(options, at));
  return next.flat().length < options.flat().length ? narrowed(next) : next;
}

/** A piece is taken where it is the only one that fits another slot. */
function withoutTaken(options: Options, slot: number): Slot[] {
  const taken = options.flatMap((pieces, at) =>
    at !== slot && pieces.every((piece) => piece.includes(pieces[0][0])) ? (pieces[0] ?? []) : [],
  );
  return options[slot].filter((piece) => !taken.includes(piece[0]));
}

/** For each place, the letters that it may have. */
function waysOf<Letter extends string>(
  options: Options,
  given: readonly (Letter | undefined)[],
): (Letter | undefined)[][] {
  const letterAt = (place: number, piece: Slot, slot: Slot): Letter | undefined =>
    given[centreOf(faceOf(piece[slot.indexOf(place)]))];
  const slotAt = given.map((_, place) => SLOTS.findIndex((slot) => slot.includes(place)));
  if (options.reduce((count, pieces) => count * Math.max(1, pieces.length), 1) > MOST_WAYS_TRIED) {
    return slotAt.map((at, place) => options[at]?.map((piece) => letterAt(place, piece, SLOTS[at])) ?? []);
  }
  const choices = options.reduce<Slot[][]>(
    (partial, pieces) => partial.flatMap((chosen) => pieces.map((piece) => [...chosen, piece])),
    [[]],
  );
  const cubes = choices.map((chosen) =>
    slotAt.map((at, place) => (at < 0 ? given[place] : letterAt(place, chosen[at], SLOTS[at]))),
  );
  const real = cubes.filter((letters) => readStickers(letters as Letter[]).ok);
  return given.map((_, place) => real.map((letters) => letters[place]));
}

function agreed<Letter>(letters: readonly Letter[]): Letter | undefined {
  return new Set(letters).size === 1 ? letters[0] : undefined;
}
