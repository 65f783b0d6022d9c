// Nano Timer's CSV of every puzzle. Its last column, the comment, is not quoted.
import { DNF, PLUS_TWO, type Timing } from '../../solve.ts';
import { byDate, type Details, type Format, newSolve, timerFileOf } from '../format.ts';
import { cellIn, dateReaderOf, flagIn, refuse, requireDates, type Row, textIn, timeIn } from '../row.ts';
import { hasColumns, rowsOf } from '../table.ts';
import { withPhases } from '../times.ts';

const SIGNATURE = ['cubetype', 'solvetype', 'time', 'date', 'plustwo', 'scramble'];
const COLUMNS = [...SIGNATURE, 'steps', 'comment'];
const ESCAPES: Readonly<Record<string, string>> = { '\\n': '\n', '\\q': '"', '\\\\': '\\' };
/** In a comment, this is a row that has run into the one before. */
const ROW_START = /,(?:DNF|[\d:.]+),\w+ \d+ \d{4} - /;

export const NANOTIMER: Format = {
  recognises: ({ table }) => hasColumns(table, SIGNATURE),
  read({ table }) {
    const rows = rowsOf({ ...table, endsInText: table.columns.at(-1) === 'comment' }, COLUMNS);
    requireDates(rows);
    const dates = dateReaderOf(rows);
    const solves = rows
      .filter(is3x3)
      .map((row) => newSolve(cellIn(row, 'scramble'), dates.dateOf(row), detailsOf(row)));
    return timerFileOf(
      'Nano Timer',
      byDate({ solves, otherPuzzles: rows.length - solves.length, guessedDates: dates.guessed }),
    );
  },
};

function is3x3(row: Row): boolean {
  if (ROW_START.test(textIn(row, 'comment'))) refuse(row, 'comment');
  const puzzle = cellIn(row, 'cubetype');
  return /^[\p{L}\d -]+$/u.test(puzzle) ? puzzle.toLowerCase() === '3x3x3' : refuse(row, 'cubetype');
}

function detailsOf(row: Row): Details {
  const steps = textIn(row, 'steps')
    .split('|')
    .map((step) => step.slice(step.lastIndexOf('=') + 1).trim());
  return {
    ...withPhases(timingOf(row), steps),
    session: cellIn(row, 'solvetype').normalize(),
    comment: textIn(row, 'comment').replace(/\\[nq\\]/g, (escape) => ESCAPES[escape]),
  };
}

/** The time includes its penalty. */
function timingOf(row: Row): Timing {
  const timing = timeIn(row);
  if (timing.penalty === DNF || !flagIn(row, 'plustwo')) return timing;
  const ms = timing.ms + timing.penalty - PLUS_TWO;
  return ms < 0 ? refuse(row, 'time') : { ms, penalty: PLUS_TWO };
}
