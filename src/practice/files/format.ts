// What a format is, and the steps that formats share.
import { type NewSolve, type Timing, withIds } from '../solve.ts';
import { isThreeByThree } from './puzzle.ts';
import type { Found } from './read.ts';
import { calendarOf, cellIn, type Row, textIn } from './row.ts';
import type { Source } from './source.ts';

export interface Format {
  recognises(source: Source): boolean;
  read(source: Source): Found;
}

/** What one row gives beyond its scramble and its date. */
export type Details = Timing & Partial<Pick<NewSolve, 'session' | 'comment' | 'moves' | 'assisted'>>;

interface Reading {
  readonly solves: readonly NewSolve[];
  readonly otherPuzzles: number;
  readonly guessedDates?: boolean;
}

/** A solve whose file names no session for it has an empty one, until `foundIn` names it. */
export function newSolve(scramble: string, at: number, details: Details): NewSolve {
  const { session = '', ms, penalty, comment = '', moves = '', assisted = false, splits } = details;
  const solve = { session, at, ms, penalty, scramble, comment, moves, assisted };
  return splits ? { ...solve, splits } : solve;
}

/** For rows with a scramble and perhaps a date, which do not name their puzzle. */
export function readRows(rows: readonly Row[], detailsOf: (row: Row) => Details): Reading {
  const calendar = calendarOf(rows);
  const solves = rows
    .filter((row) => isThreeByThree(textIn(row, 'scramble')))
    .map((row) => newSolve(cellIn(row, 'scramble'), calendar.dateOf(row), detailsOf(row)));
  return { solves, otherPuzzles: rows.length - solves.length, guessedDates: calendar.guessed };
}

/** In a file that lists the newest first, solves with the same date are newest first too. */
export function byDate(reading: Reading): Reading {
  const { solves } = reading;
  const isNewestFirst = solves.length > 1 && solves[0].at > solves[solves.length - 1].at;
  return {
    ...reading,
    solves: (isNewestFirst ? solves.toReversed() : solves).toSorted((a, b) => a.at - b.at),
  };
}

export function foundIn(format: string, reading: Reading): Found {
  const unnamed = reading.solves.length > 0 && reading.solves.every(({ session }) => session === '');
  const solves = withIds(reading.solves);
  for (const solve of solves) solve.session ||= format;
  const sessions = [...new Set(solves.map(({ session }) => session))];
  return { ...reading, format, sessions, solves, drills: [], unnamed };
}
