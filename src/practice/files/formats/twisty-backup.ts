// Twisty Timer's backup of every puzzle and category. Cubic Timer and others write it too, some without its header.
import { DNF, type NewSolve, PLUS_TWO } from '../../solve.ts';
import { byDate, type Format, timerFileOf, newSolve } from '../format.ts';
import { sessionForEvent } from '../puzzle.ts';
import { cellIn, readWholeNumber, refuse, type Row, textIn, wholeNumberIn } from '../row.ts';
import { firstCells, hasColumns, isEscaped, rowsOf, type Table, withQuotesDoubled } from '../table.ts';

const COLUMNS = ['puzzle', 'category', 'time(millis)', 'date(millis)', 'scramble', 'penalty', 'comment'];
const PUZZLE = /^(([2-7])\2\2|mega|pyra|skewb|clock|sq1)/;
const PENALTIES = [0, PLUS_TWO, DNF];
/** In a comment, this is a row that has run into the one before. */
const ROW_START = /";"\d+";"\d{9,}";"/;
/** As milliseconds this is in 1973, and as seconds in 5138. */
const FIRST_DATE_IN_MS = 1e11;
/** A row as Twisty Timer writes it, with its category and its comment apart. The comment ends where the next row begins. */
const QUOTED_ROW =
  /^("\w+";")(.{0,200}?)(";"\d+";"\d+";"[^"]*";"\d";")(.*(?:\n[^;\n]*){0,50}?)(?="[^\S\n]*(?:\n\s*"\w+";|\s*$(?![^])))/gm;

export const TWISTY_BACKUP: Format = {
  recognises: ({ table }) => hasColumns(table, ['time(millis)']) || beginsWithSolve(table),
  read({ table }) {
    const columns = table.columns.length > 0 ? table.columns : COLUMNS;
    const endsWithComment = columns.length === COLUMNS.length;
    const body = endsWithComment ? withQuotesEscaped(table.body) : table.body;
    const rows = rowsOf({ ...table, columns, body }, COLUMNS);
    const solves = rows.flatMap((row) => solveOf(row) ?? []);
    return timerFileOf('Twisty Timer', byDate({ solves, otherPuzzles: rows.length - solves.length }));
  },
};

function beginsWithSolve(table: Table): boolean {
  const [puzzle, _category, time = '', date = '', _scramble, penalty = ''] = firstCells(table);
  return (
    PUZZLE.test(puzzleName(puzzle)) &&
    [time, date, penalty].every((cell) => readWholeNumber(cell) !== undefined)
  );
}

function puzzleOf(row: Row): string {
  const name = puzzleName(cellIn(row, 'puzzle'));
  return /^[\w -]+$/.test(name) ? name : refuse(row, 'puzzle');
}

/** A spreadsheet takes 333 for a number, and may write it as `333.0`. */
function puzzleName(cell: string): string {
  return cell === '333' ? cell : String(readWholeNumber(cell) ?? cell);
}

function solveOf(row: Row): NewSolve | undefined {
  if (ROW_START.test(textIn(row, 'comment'))) refuse(row, 'comment');
  const session = sessionForEvent(textIn(row, 'category').trim().normalize(), puzzleOf(row));
  if (session === undefined) return undefined;
  const penalty = PENALTIES[wholeNumberIn(row, 'penalty')] ?? refuse(row, 'penalty');
  const ms = wholeNumberIn(row, 'time(millis)') - Math.max(0, penalty);
  if (ms < 0) refuse(row, 'time(millis)');
  const date = wholeNumberIn(row, 'date(millis)');
  const details = { session, ms, penalty, comment: textIn(row, 'comment') };
  return newSolve(cellIn(row, 'scramble'), date < FIRST_DATE_IN_MS ? 1000 * date : date, details);
}

/** Twisty Timer does not escape the quotation marks in what a person typed. */
function withQuotesEscaped(body: string): string {
  return body.replace(
    QUOTED_ROW,
    (_row, start: string, category: string, middle: string, comment: string) =>
      start + escaped(category) + middle + escaped(comment),
  );
}

/** Marks that are all doubled have been escaped by a spreadsheet already. */
function escaped(text: string): string {
  return isEscaped(text) ? text : withQuotesDoubled(text);
}
