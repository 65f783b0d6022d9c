// The tables: csTimer's CSV, Cubist's own, which has more columns, and Twisty Timer's backup.
import Papa from 'papaparse';
import type { Contents } from '../archive.ts';
import { dateOrder, readDate } from './dates.ts';
import { UnreadableFile } from './error.ts';
import type { Found } from './read.ts';
import { DNF, withIds, PLUS_TWO, type Solve, type NewSolve } from '../solve.ts';
import { readTable, type Row } from './table.ts';

const TIME = /^(DNF ?\(?)?(?:(?:(?:(\d+):)?(\d+):)?(\d+(?:[.,]\d+)?))?\)? ?(\+)?$/i;
/** csTimer's CSV does not name its puzzle, but these are in no 3x3x3 scramble: Megaminx, Square-1, Clock, big cubes. */
const OTHER_SCRAMBLE = /\+\+|--|\(-?\d, ?-?\d\)|ALL\d|[3-9][URFDLB]w|(w[^w]*){6}/;
/** What a spreadsheet would run, even behind spaces or the apostrophe that disarms it. */
const FORMULA = /^[\s']*[=+\-@＝＋－＠]|^[\t\r']/;

export function readTableFile(text: string): Found {
  const { columns, rows } = readTable(text);
  const isTwisty = columns.includes('time(millis)');
  if (!isTwisty && !columns.includes('time')) throw new UnreadableFile({ code: 'unknown-format' });
  const threeByThree = rows.filter((row) =>
    isTwisty ? cell(row, 'puzzle') === '333' : !OTHER_SCRAMBLE.test(row.cells.scramble ?? ''),
  );
  const order = dateOrder(rows.map(({ cells }) => cells.date ?? ''));
  const solves = isTwisty
    ? threeByThree.map(twistySolve).sort((a, b) => a.at - b.at)
    : threeByThree.map((row) => csvSolve(row, order === 'day'));
  const sessions = [...new Set(solves.map(({ session }) => session))];
  const found = {
    sessions,
    solves: withIds(solves),
    drills: [],
    otherPuzzles: rows.length - threeByThree.length,
  };
  return { ...found, format: isTwisty ? 'Twisty Timer' : 'CSV', guessedDates: order === 'unknown' };
}

function twistySolve(row: Row): NewSolve {
  const penalty = [0, PLUS_TWO, DNF][wholeNumber(row, 'penalty')] ?? refuse(row, 'penalty');
  const ms = wholeNumber(row, 'time(millis)') - Math.max(0, penalty);
  if (ms < 0) refuse(row, 'time(millis)');
  return {
    session: cell(row, 'category'),
    scramble: cell(row, 'scramble'),
    at: wholeNumber(row, 'date(millis)'),
    ms,
    penalty,
    comment: row.cells.comment ?? '',
    moves: '',
    assisted: false,
  };
}

function csvSolve(row: Row, dayFirst: boolean): NewSolve {
  return {
    session: freeText(row, 'session') || 'csTimer',
    at: dateOf(row, dayFirst),
    ...timeOf(row),
    scramble: cell(row, 'scramble'),
    comment: freeText(row, 'comment'),
    moves: freeText(row, 'moves'),
    assisted: freeText(row, 'assisted') === 'yes',
  };
}

// Only Cubist's own table has sessions, and only there is a leading apostrophe a guard against formulas.
function freeText({ cells }: Row, column: string): string {
  const text = cells[column] ?? '';
  return 'session' in cells ? text.replace(/^'/, '') : text;
}

function dateOf(row: Row, dayFirst: boolean): number {
  if (/^\s*(N\/A)?\s*$/.test(row.cells.date ?? '')) return 0;
  const at = readDate(cell(row, 'date'), dayFirst);
  return at >= 0 ? at : refuse(row, 'date');
}

/** A time with a plus sign already includes its two seconds. */
function timeOf(row: Row): Pick<Solve, 'ms' | 'penalty'> {
  const [, dnf, hours = 0, minutes = 0, seconds, plus] = TIME.exec(cell(row, 'time')) ?? [];
  if (!seconds && !dnf) refuse(row, 'time');
  const totalSeconds = 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds?.replace(',', '.') ?? 0);
  const added = plus && !dnf ? PLUS_TWO : 0;
  const ms = Math.round(1000 * totalSeconds) - added;
  if (ms < 0 || !Number.isSafeInteger(ms)) refuse(row, 'time');
  return { ms, penalty: dnf ? DNF : added };
}

function formatTime({ ms, penalty }: Solve): string {
  const seconds = ((ms + Math.max(0, penalty)) / 1000).toFixed(3);
  if (penalty === DNF) return `DNF(${seconds})`;
  return penalty > 0 ? `${seconds}+` : seconds;
}

export function writeCsv({ solves }: Contents): string {
  const data = solves.map((solve) => [
    solve.session,
    formatTime(solve),
    solve.comment,
    solve.scramble,
    new Date(solve.at).toISOString(),
    solve.assisted ? 'yes' : '',
    solve.moves,
  ]);
  const fields = ['Session', 'Time', 'Comment', 'Scramble', 'Date', 'Assisted', 'Moves'];
  // The byte-order mark tells Excel that it is UTF-8. Quoting everything keeps a semicolon from starting a cell.
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}

function cell(row: Row, column: string): string {
  return row.cells[column]?.trim() ?? refuse(row, column);
}

/** Also as a spreadsheet may show it: `21,347`, `21 347`, `21347.0` or `1,76E+12`. */
function wholeNumber(row: Row, column: string): number {
  const text = cell(row, column);
  const plain = /^\d{1,3}([.,'\s]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text.replace(',', '.');
  const number = /^\d+(\.\d+)?(e\+?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isInteger(number) && number <= 8.64e15 ? number : refuse(row, column);
}

function refuse({ line, cells }: Row, column: string): never {
  throw new UnreadableFile({ code: 'bad-cell', line, column, value: (cells[column] ?? '').slice(0, 40) });
}
