// Naming the case on a cube, in any set, from the set's two goals alone.
import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { byGoal, type Goal, isFirstSticker, isMet } from '../cube/goal.ts';
import { AUFS, type Move } from '../cube/move.ts';
import { placesOf } from '../cube/orientation.ts';
import { cubeSolvedBy } from './algorithms.ts';
import { type Case, casesIn, usualMoves } from './cases.ts';
import { SET_NAMES, type SetName, SETS } from './sets/all.ts';

export interface Recognised {
  readonly found: Case;
  /** The turn of the top that the case's usual algorithm needs first. */
  readonly auf: readonly Move[];
}

interface CaseTable {
  readonly watched: Goal;
  readonly cases: ReadonlyMap<string, Case>;
}

/** For each of `AUFS`, where it takes the sticker at each place. */
const AUF_DESTINATIONS = AUFS.map((auf) => placesOf(apply(SOLVED, auf)));

const tables: Partial<Record<SetName, CaseTable>> = {};

/** The case on a cube that is ready for the set. A skip is none. */
export function caseOn(set: SetName, cube: Cube): Case | undefined {
  return isMet(SETS[set].from, cube) ? recognise(set, cube)?.found : undefined;
}

/** The cube's case in every set that it is ready for. */
export function casesOn(cube: Cube): Case[] {
  return SET_NAMES.flatMap((set) => caseOn(set, cube) ?? []);
}

/** It looks only at the pieces that the set solves, so a pair is recognised while other slots are still open. */
export function recognise(set: SetName, cube: Cube): Recognised | undefined {
  tables[set] ??= tabulate(set);
  const { watched, cases } = tables[set];
  const places = placesOf(byGoal(SETS[set].from, cube));
  for (const [at, auf] of AUFS.entries()) {
    const found = cases.get(keyOf(watched, (sticker) => AUF_DESTINATIONS[at][places[sticker]]));
    if (found) return { found, auf };
  }
  return undefined;
}

// An algorithm may need a last turn of the top, so a case has up to four keys.
function tabulate(set: SetName): CaseTable {
  const { from, to } = SETS[set];
  const watched = watchedBetween(from, to);
  const entries = casesIn(set).flatMap((each) =>
    AUFS.map((auf) => [stateOf(watched, cubeSolvedBy([...usualMoves(each), ...auf], from)), each] as const),
  );
  return { watched, cases: new Map(entries) };
}

/** One sticker of each piece of which the later goal asks more than the earlier. */
export function watchedBetween(from: Goal, to: Goal): Goal {
  return {
    solved: to.solved.filter((sticker) => isFirstSticker(sticker) && !from.solved.includes(sticker)),
    oriented: to.oriented.filter((sticker) => !from.oriented.includes(sticker)),
  };
}

/** A text that two cubes share if the watched pieces look the same on both. */
export function stateOf(watched: Goal, cube: Cube): string {
  const places = placesOf(cube);
  return keyOf(watched, (sticker) => places[sticker]);
}

/** Pieces that need only be oriented are not told apart, so their places are sorted. */
function keyOf({ solved, oriented }: Goal, placeOf: (sticker: number) => number): string {
  return String.fromCharCode(...solved.map(placeOf), ...oriented.map(placeOf).sort((a, b) => a - b));
}
