// Searches one part of a length: some of the ways to begin with three turns.
import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { symmetriesOf, type TurnMap } from '../coordinates/own-symmetries.ts';
import { spotsOf, turnDestinations } from '../coordinates/spots.ts';
import { ALL_TURNS, TURNS_AFTER, moveOf, sameFace, turnsIn } from '../coordinates/turns.ts';
import { type Part, partsOf } from './part.ts';
import { OptimalSearch } from './search.ts';
import { tablesIn } from './tables.ts';

interface Opening {
  readonly turns: readonly number[];
  /** The turns that may follow. */
  readonly next: number;
}

const OPENING_LENGTH = 3;

export class PartSearch {
  private readonly search: OptimalSearch;
  private last: { key: string; openings: Opening[] } | undefined;

  constructor(tables: ArrayBufferLike) {
    this.search = new OptimalSearch(tablesIn(tables));
  }

  /** A solution of exactly that length, for a cube that has no shorter one. */
  find({ cube, length, number }: Part): Move[] | undefined {
    const held = byCentres(cube);
    const openings = this.openingsOf(held, Math.min(length, OPENING_LENGTH));
    const start = spotsOf(held);
    const destinations = turnDestinations();
    for (let at = number; at < openings.length; at += partsOf(length)) {
      const { turns, next } = openings[at];
      const spots = start.map((spot) => turns.reduce((moved, turn) => destinations[turn][moved], spot));
      const rest = this.search.find(spots, length - turns.length, next);
      if (rest) return [...turns, ...rest].map(moveOf);
    }
    return undefined;
  }

  private openingsOf(cube: Cube, length: number): Opening[] {
    const symmetries = symmetriesOf(cube);
    const key = `${length} ${symmetries.join(' ')}`;
    if (this.last?.key !== key) this.last = { key, openings: distinct(allOpenings(length), symmetries) };
    return this.last.openings;
  }
}

function allOpenings(length: number): Opening[] {
  if (length === 0) return [{ turns: [], next: ALL_TURNS }];
  return allOpenings(length - 1).flatMap(({ turns, next }) =>
    turnsIn(next).map((turn) => ({ turns: [...turns, turn], next: TURNS_AFTER[turn] })),
  );
}

/** A symmetry may swap opposite faces, so after the one opening that is kept of each kind, either of them may follow. */
function distinct(openings: Opening[], symmetries: readonly TurnMap[]): Opening[] {
  if (symmetries.length === 1 || openings.length === 1) return openings;
  const isCanonical = ({ turns }: Opening): boolean =>
    symmetries.every((map) => rankOf(turns.map((turn) => map[turn])) >= rankOf(turns));
  return openings
    .filter(isCanonical)
    .map(({ turns }) => ({ turns, next: ALL_TURNS & ~sameFace(turns[turns.length - 1]) }));
}

/** The same for both orders of two turns of opposite faces. */
function rankOf(turns: readonly number[]): number {
  const ordered = [...turns];
  for (let at = 1; at < turns.length; at++) {
    if (((TURNS_AFTER[turns[at - 1]] >> turns[at]) & 1) === 0)
      ordered.splice(at - 1, 2, turns[at], turns[at - 1]);
  }
  return ordered.reduce((rank, turn) => 32 * rank + turn, 0);
}
