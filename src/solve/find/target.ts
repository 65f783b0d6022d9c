// A goal as the search sees it: one sticker of each piece that matters, and the places where it may end.
import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { centreOf, faceOf, FACES } from '../../cube/geometry.ts';
import type { Goal } from '../../cube/goal.ts';
import { AUFS } from '../../cube/move.ts';
import { range } from '../../cube/numbers.ts';
import { type Orientation, orientations, placesOf } from '../../cube/orientation.ts';
import { CORNERS, EDGES, type Slot, slotNamed } from '../../cube/pieces.ts';

/** For each sticker of a pattern, the places where it may be. */
export type Ending = readonly (readonly number[])[];

/** It is met when any one of its endings is. There are several where the cube may end in several holds. */
export interface Pattern {
  readonly stickers: readonly number[];
  readonly endings: readonly Ending[];
}

/** It is met when any one of its patterns is. */
export type Target = readonly Pattern[];

type Demand = readonly [sticker: number, places: readonly number[]];

const PIECES = [...CORNERS, ...EDGES, ...FACES.map(slotNamed)];
const PIECE_AT = range(54).map((place) => PIECES.filter((piece) => piece.includes(place))[0]);
/** Two centres that are not opposite say where all six are. */
const TWO_CENTRES = [centreOf('U'), centreOf('F')];

const targets = new WeakMap<readonly Goal[], Target>();

/** The places of the piece that has a place. */
export function slotAt(place: number): Slot {
  return PIECE_AT[place];
}

/** Any one of some goals. Slices may leave the cube in another hold, which counts if the same pieces meet the goal. */
export function targetOf(goals: readonly Goal[]): Target {
  const known = targets.get(goals);
  if (known) return known;
  const wanted = goals.map((goal) => piecesKey(goal, SOLVED));
  const endings = goals.flatMap((goal) =>
    orientations().flatMap((held) =>
      wanted.includes(piecesKey(goal, held.cube)) ? [demandsOf(goal, held)] : [],
    ),
  );
  const target = groupedByStickers(endings);
  targets.set(goals, target);
  return target;
}

/** Each of some stickers on its centre's face. One that is alone on its piece may be anywhere on that face. */
export function targetOfStickers(stickers: readonly number[]): Target {
  const demands = [...CORNERS, ...EDGES].flatMap((piece): Demand[] => {
    const shown = piece.filter((sticker) => stickers.includes(sticker));
    if (shown.length !== 1) return shown.length === 0 ? [] : [[piece[0], [piece[0]]]];
    const isAlike = (place: number): boolean =>
      faceOf(place) === faceOf(shown[0]) && slotAt(place).length === piece.length;
    return [[shown[0], range(54).filter(isAlike)]];
  });
  const all = [...demands, ...TWO_CENTRES.map((centre): Demand => [centre, [centre]])];
  return groupedByStickers(
    orientations().map((held) =>
      all.map(([sticker, places]) => [sticker, places.map((place) => held.places[place])]),
    ),
  );
}

/** The same target up to a last turn of the top. */
export function upToAuf(target: Target): Target {
  const origins = AUFS.map((auf) => apply(SOLVED, auf));
  return target.map(({ stickers, endings }) => ({
    stickers,
    endings: distinct(
      origins.flatMap((from) =>
        endings.map((ending) => ending.map((places) => places.map((place) => from[place]))),
      ),
    ),
  }));
}

export function meets(target: Target, cube: Cube): boolean {
  const now = placesOf(cube);
  return target.some(({ stickers, endings }) =>
    endings.some((ending) => stickers.every((sticker, at) => ending[at].includes(now[sticker]))),
  );
}

function piecesKey({ solved, oriented }: Goal, held: Cube): string {
  const pieces = (places: readonly number[]): number[] =>
    ascending(places.filter((place) => slotAt(place).length > 1).map((place) => slotAt(held[place])[0]));
  return JSON.stringify([pieces(solved), pieces(oriented)]);
}

function demandsOf({ solved, oriented }: Goal, held: Orientation): Demand[] {
  const firsts = [...new Set(solved.map((place) => slotAt(held.cube[place])[0]))];
  const hasAllCentres = firsts.filter((sticker) => slotAt(sticker).length === 1).length === FACES.length;
  const homes = firsts.filter(
    (sticker) => !hasAllCentres || slotAt(sticker).length > 1 || TWO_CENTRES.includes(sticker),
  );
  const unturned = (size: number): number[] =>
    PIECES.filter((slot) => slot.length === size && !solved.includes(slot[0])).map(([first]) => first);
  return [
    ...homes.map((sticker): Demand => [sticker, [held.places[sticker]]]),
    ...oriented.map((place): Demand => [held.cube[place], unturned(slotAt(place).length)]),
  ];
}

function groupedByStickers(endings: readonly (readonly Demand[])[]): Target {
  const patterns = new Map<string, Pattern>();
  for (const demands of endings) {
    const sorted = demands.toSorted(([a], [b]) => a - b);
    const stickers = sorted.map(([sticker]) => sticker);
    const earlier = patterns.get(stickers.join())?.endings ?? [];
    patterns.set(stickers.join(), {
      stickers,
      endings: distinct([...earlier, sorted.map(([, places]) => places)]),
    });
  }
  return [...patterns.values()];
}

function distinct(endings: readonly Ending[]): Ending[] {
  const sorted = endings.map((ending) => ending.map(ascending));
  return [...new Map(sorted.map((ending) => [JSON.stringify(ending), ending])).values()];
}

function ascending(numbers: readonly number[]): number[] {
  return numbers.toSorted((a, b) => a - b);
}
