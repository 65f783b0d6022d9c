// What some moves do to a cube.
import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { centreOf, faceOf, FACES } from '../cube/geometry.ts';
import { isMet } from '../cube/goal.ts';
import { invert, isRotation, type Move } from '../cube/move.ts';
import { byCentres, orientationOf, orientations, placesOf, renumbered } from '../cube/orientation.ts';
import { CORNERS, EDGES, type Slot } from '../cube/pieces.ts';
import type { Case } from '../methods/cases.ts';
import { cubeSolvedBy } from '../methods/algorithms.ts';
import { TWO_LAYERS } from '../methods/goals.ts';
import { caseOn, casesOn } from '../methods/recognition.ts';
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

interface Movement {
  /** With any `rotation` taken back. */
  readonly cycles: readonly Cycle[];
  readonly rotation: readonly Move[];
}

export interface Effect {
  /** The fewest repeats that bring every sticker home. */
  readonly order: number;
  /** The corners and edges among the centres, and how the centres have turned. */
  readonly amongCentres: Movement;
  /** The pieces that are seen to move, centres too, and any turn of the whole cube. */
  readonly moved: Movement;
  /** Its case in the first set that has it, of those for which two layers and the centres are solved. */
  readonly solves?: Case;
  /** Its case in every set. */
  readonly cases: readonly Case[];
}

const PIECES: readonly (readonly Slot[])[] = [CORNERS, EDGES, FACES.map((face) => [centreOf(face)])];

export function effectOf(moves: readonly Move[]): Effect {
  const cube = apply(SOLVED, moves);
  const [ofCentres, asWritten] = [cube, apply(SOLVED, moves.filter(isRotation))].map(
    (held) => orientationOf(held)?.moves ?? [],
  );
  const without = (rotation: readonly Move[]): Cube => placesOf(apply(cube, invert(rotation)));
  const movement = (rotation: readonly Move[]): Movement => ({
    cycles: cyclesOf(without(rotation)),
    rotation,
  });
  return {
    order: orderOf(cube),
    amongCentres: movement(ofCentres),
    moved: movement(plainest([[], asWritten, ofCentres], without)),
    solves: caseOf(cubeSolvedBy(moves)),
    cases: casesOn(cubeSolvedBy(moves)),
  };
}

/** Where each piece that is not at home has to go. */
export function unsolvedOn(cube: Cube): Cycle[] {
  return cyclesOf(homesOf(cube));
}

/** For each place, the home of its sticker. That is by the centres, unless it is they that are out of place. */
export function homesOf(cube: Cube): Cube {
  const others = orientations().map(({ places }) => renumbered(cube, places));
  return plainest([byCentres(cube), ...others], (homes) => homes);
}

/** The first way to see a cube, unless another moves at most half as many corners and edges. */
function plainest<Way>([usual, ...others]: readonly Way[], goesTo: (way: Way) => Cube): Way {
  const count = (way: Way): number => {
    const places = goesTo(way);
    return [...CORNERS, ...EDGES].filter(([place]) => places[place] !== place).length;
  };
  const [best] = [usual, ...others].sort((a, b) => count(a) - count(b));
  return 2 * count(best) <= count(usual) ? best : usual;
}

function cyclesOf(goesTo: Cube): Cycle[] {
  return PIECES.flatMap((slots) => cyclesAmong(slots, goesTo));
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

export function caseOf(cube: Cube): Case | undefined {
  return isMet(TWO_LAYERS, cube) ? DRILL_SETS.flatMap((set) => caseOn(set, cube) ?? []).at(0) : undefined;
}
