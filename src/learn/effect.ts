// What some moves do to a cube.
import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { faceOf } from '../cube/geometry.ts';
import { invert, type Move } from '../cube/move.ts';
import { orientationOf, placesOf } from '../cube/orientation.ts';
import { CORNERS, EDGES, type Slot } from '../cube/pieces.ts';
import type { Case } from '../methods/cases.ts';
import { cubeSolvedBy } from '../methods/algorithms.ts';
import { caseOn } from '../methods/recognition.ts';
import { DRILL_SETS } from '../methods/sets/all.ts';

/** Pieces that take each other's places, or one that only turns in its own. */
export interface Cycle {
  /** Each goes to the next. A name's first letter is the side to which the first piece's first sticker comes. */
  readonly pieces: readonly string[];
  /** The places of that sticker. */
  readonly places: readonly number[];
  /** How the first piece has turned once it is back. */
  readonly turn?: 'clockwise' | 'anticlockwise' | 'flipped';
  /** The place of that sticker then. */
  readonly lastPlace: number;
}

export interface Effect {
  /** The fewest repeats that bring every sticker home. */
  readonly order: number;
  /** Of the pieces among the centres, so with any `rotation` taken back. */
  readonly cycles: readonly Cycle[];
  /** How the centres have turned. */
  readonly rotation: readonly Move[];
  readonly solves?: Case;
}

export function effectOf(moves: readonly Move[]): Effect {
  const cube = apply(SOLVED, moves);
  const rotation = orientationOf(cube)?.moves ?? [];
  const goesTo = placesOf(apply(cube, invert(rotation)));
  return {
    order: orderOf(cube),
    cycles: [CORNERS, EDGES].flatMap((slots) => cyclesAmong(slots, goesTo)),
    rotation,
    solves: caseSolvedBy(moves),
  };
}

/** From where to where, for each piece that moves or turns. */
export function arrowsOf(cycles: readonly Cycle[]): [from: number, to: number][] {
  return cycles.flatMap(({ places, lastPlace }) =>
    places.map((place, at): [number, number] => [place, places[at + 1] ?? lastPlace]),
  );
}

function orderOf(cube: Cube): number {
  const periodOf = (place: number): number => {
    let period = 1;
    for (let at = cube[place]; at !== place; at = cube[at]) period++;
    return period;
  };
  const periods = Array.from(SOLVED, periodOf);
  let order = 1;
  while (periods.some((period) => order % period !== 0)) order++;
  return order;
}

function cyclesAmong(slots: readonly Slot[], goesTo: Cube): Cycle[] {
  const slotAt = (place: number): Slot => slots.find((slot) => slot.includes(place)) ?? [];
  return slots.flatMap((slot, first) => {
    const places = [slot[0]];
    while (!slot.includes(goesTo[places[places.length - 1]])) places.push(goesTo[places[places.length - 1]]);
    const lastPlace = goesTo[places[places.length - 1]];
    const isListed = places.some((place) => slots.indexOf(slotAt(place)) < first);
    if (isListed || goesTo[slot[0]] === slot[0]) return [];
    const turns =
      slot.length === 2
        ? ([undefined, 'flipped'] as const)
        : ([undefined, 'clockwise', 'anticlockwise'] as const);
    const pieces = places.map((place) => nameOf(slotAt(place), place));
    return { pieces, places, lastPlace, turn: turns[slot.indexOf(lastPlace)] };
  });
}

/** As blindfold solvers write it: the sticker's face, and then the others with U or D first, and R or L last. */
function nameOf(slot: Slot, place: number): string {
  const others = slot.filter((each) => each !== place).map(faceOf);
  return faceOf(place) + others.sort((a, b) => 'UDFBRL'.indexOf(a) - 'UDFBRL'.indexOf(b)).join('');
}

function caseSolvedBy(moves: readonly Move[]): Case | undefined {
  const cube = cubeSolvedBy(moves);
  return DRILL_SETS.flatMap((set) => caseOn(set, cube) ?? []).at(0);
}
