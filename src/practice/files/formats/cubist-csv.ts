import Papa from 'papaparse';
import type { Contents } from '../../log/log.ts';
import { DNF, type Solve, type Timing } from '../../solve.ts';
import { type Details, type Format, timerFileOf, newSolve } from '../format.ts';
import { dateReaderOf, cellIn, flagIn, refuse, type Row, textIn, timeIn } from '../row.ts';
import { hasColumns, rowsOf } from '../table.ts';
import { readSeconds, readTime } from '../times.ts';

const HEADER = ['Session', 'Time', 'Comment', 'Scramble', 'Date', 'Assisted', 'Moves', 'Penalty', 'Splits'];
const COLUMNS = HEADER.map((name) => name.toLowerCase());
/** Text that a spreadsheet would run as a formula, even after spaces or an escaping apostrophe. */
const FORMULA = /^[\s']*[=+\-@＝＋－＠]|^[\t\r']/;
/** A spreadsheet that expects semicolons or tabs does not see the quotes, and starts a cell after each of these. */
const INNER_FORMULA = /([;\t\n])(?=[ ']*[=+\-@＝＋－＠])/g;
const GUARD = /^'|(?<=[;\t\n])'(?=[ ']*[=+\-@＝＋－＠])/g;

export const CUBIST_CSV: Format = {
  recognises: ({ table }) => hasColumns(table, ['session', 'time', 'scramble', 'assisted']),
  read({ table }) {
    const rows = rowsOf(table, COLUMNS);
    const dates = dateReaderOf(rows);
    // Every solve here is of a 3x3x3, whatever scramble was pasted for it.
    const solves = rows.map((row) =>
      newSolve(unguarded(cellIn(row, 'scramble')), dates.dateOf(row), detailsOf(row)),
    );
    return timerFileOf('Cubist', { solves, otherPuzzles: 0, guessedDates: dates.guessed });
  },
};

function detailsOf(row: Row): Details {
  const { ms, penalty } = timingOf(row);
  return {
    session: unguarded(textIn(row, 'session')),
    ms,
    penalty,
    splits: splitsOf(row),
    comment: unguarded(textIn(row, 'comment')),
    moves: unguarded(textIn(row, 'moves')),
    assisted: flagIn(row, 'assisted'),
  };
}

function unguarded(text: string): string {
  return text.replace(GUARD, '');
}

/** The penalty column says how many seconds a plus sign stands for. Without it they are two. */
function timingOf(row: Row): Timing {
  const time = cellIn(row, 'time');
  const stated = textIn(row, 'penalty').trim();
  if (stated === '' || !time.endsWith('+')) return timeIn(row);
  const penalty = readSeconds(stated) ?? refuse(row, 'penalty');
  const total = readTime(time.slice(0, -1))?.ms ?? refuse(row, 'time');
  return total < penalty ? refuse(row, 'penalty') : { ms: total - penalty, penalty };
}

function splitsOf(row: Row): number[] {
  const words = textIn(row, 'splits').match(/\S+/g) ?? [];
  return words.map((word) => readSeconds(word) ?? refuse(row, 'splits'));
}

export function writeCsv({ solves }: Contents): string {
  const data = solves.map((solve) => cellsOf(solve).map((cell) => cell.replace(INNER_FORMULA, "$1'")));
  // The byte-order mark tells Excel that it is UTF-8.
  return `\ufeff${Papa.unparse({ fields: HEADER, data }, { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}

function cellsOf(solve: Solve): string[] {
  return [
    solve.session,
    formatTime(solve),
    solve.comment,
    solve.scramble,
    solve.at === 0 ? '' : new Date(solve.at).toISOString(),
    solve.assisted ? 'yes' : '',
    solve.moves,
    solve.penalty > 0 ? String(solve.penalty / 1000) : '',
    solve.splits?.map(formatSeconds).join(' ') ?? '',
  ];
}

function formatTime({ ms, penalty }: Solve): string {
  if (penalty === DNF) return `DNF(${formatSeconds(ms)})`;
  return formatSeconds(ms + penalty) + (penalty > 0 ? '+' : '');
}

/** Rounding up could change the hundredths, and so the solve's result and its id. */
function formatSeconds(ms: number): string {
  return (Math.floor(ms) / 1000).toFixed(3);
}
