// What a format is, and the steps that formats share.
import { type NewSolve, type Timing, withIds } from '../solve.ts';
import { isThreeByThree } from './puzzle.ts';
import type { ImportedContents } from '../log/import.ts';
import { dateReaderOf, cellIn, type Row, textIn } from './row.ts';
import type { Source } from './source.ts';

export interface Format {
  recognises(source: Source): boolean;
  read(source: Source): TimerFile;
}

export interface TimerFile extends ImportedContents {
  /** The name of the timer that wrote the file. */
  readonly format: string;
  /** How many solves were left out, being of other puzzles. */
  readonly otherPuzzles: number;
  /** Nothing told day from month, and the month was taken to be first. */
  readonly guessedDates?: boolean;
  /** How many solves came without their phase times, which could not be theirs. */
  readonly lostSplits?: number;
  /** What the file was read as, since it is not Unicode. */
  readonly codePage?: string;
  /** The file names no session, so its one session is called after the format. */
  readonly unnamed?: boolean;
}

/** What one row gives beyond its scramble and its date. */
export type Details = Timing & Partial<Pick<NewSolve, 'session' | 'comment' | 'moves' | 'assisted'>>;

interface ParsedSolves {
  readonly solves: readonly NewSolve[];
  readonly otherPuzzles: number;
  readonly guessedDates?: boolean;
}

/** A solve whose file names no session has an empty one, until `timerFileOf` names it. */
export function newSolve(scramble: string, at: number, details: Details): NewSolve {
  const { session = '', ms, penalty, comment = '', moves = '', assisted = false, splits } = details;
  const solve = { session, at, ms, penalty, scramble, comment, moves, assisted };
  return splits?.length ? { ...solve, splits } : solve;
}

/** For rows with a scramble and perhaps a date, which do not name their puzzle. */
export function readRows(rows: readonly Row[], detailsOf: (row: Row) => Details): ParsedSolves {
  const dates = dateReaderOf(rows);
  const solves = rows
    .filter((row) => isThreeByThree(textIn(row, 'scramble')))
    .map((row) => newSolve(cellIn(row, 'scramble'), dates.dateOf(row), detailsOf(row)));
  return { solves, otherPuzzles: rows.length - solves.length, guessedDates: dates.guessed };
}

/** In a file that lists the newest first, solves with the same date are newest first too. */
export function byDate(parsed: ParsedSolves): ParsedSolves {
  const { solves } = parsed;
  const isNewestFirst = solves.length > 1 && solves[0].at > solves[solves.length - 1].at;
  return {
    ...parsed,
    solves: (isNewestFirst ? solves.toReversed() : solves).toSorted((a, b) => a.at - b.at),
  };
}

export function timerFileOf(format: string, parsed: ParsedSolves): TimerFile {
  const unnamed = parsed.solves.length > 0 && parsed.solves.every(({ session }) => session === '');
  const solves = withIds(parsed.solves);
  for (const solve of solves) solve.session ||= format;
  const mangled = solves.filter((solve) => !hasPossibleSplits(solve));
  for (const solve of mangled) delete solve.splits;
  const sessions = [...new Set(solves.map(({ session }) => session))];
  return { ...parsed, format, sessions, solves, drills: [], unnamed, lostSplits: mangled.length };
}

function hasPossibleSplits({ ms, splits = [] }: Timing): boolean {
  return splits.every((split, at) => split >= (splits[at - 1] ?? 0) && split <= ms);
}

/** Sessions that share a name in their timer stay apart. */
export function distinctNames(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  const taken = new Set(names);
  return names.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}
