// The values in a table's cells.
import { plainText } from '../../notation/plain-text.ts';
import type { Timing } from '../solve.ts';
import { dateOrder, readDate } from './dates.ts';
import { CHARACTERS_QUOTED, UnreadableFile } from './error.ts';
import { readTime } from './times.ts';

export interface Row {
  readonly line: number;
  /** Where each column is among the cells. */
  readonly columns: ReadonlyMap<string, number>;
  readonly cells: readonly (string | undefined)[];
}

export interface DateReader {
  /** Nothing told day from month. */
  readonly guessed: boolean;
  /** 0 for a row with no date. */
  dateOf(row: Row): number;
}

const LATEST_DATE = 8.64e15;

/** As it is written, and empty where the row has no such cell. */
export function textIn({ columns, cells }: Row, column: string): string {
  return cells[columns.get(column) ?? cells.length] ?? '';
}

/** A cell that the row must reach. */
export function cellIn(row: Row, column: string): string {
  return row.cells[row.columns.get(column) ?? row.cells.length]?.trim() ?? refuse(row, column);
}

export function wholeNumberIn(row: Row, column: string): number {
  return readWholeNumber(plainText(cellIn(row, column))) ?? refuse(row, column);
}

/** Also as a spreadsheet may show it: `21,347`, `21 347`, `21347.0` or `1,76E+12`. */
export function readWholeNumber(text: string): number | undefined {
  const plain = /^\d{1,3}([.,'\s]\d{3}){1,5}$/.test(text) ? text.replace(/\D/g, '') : text.replace(',', '.');
  const number = /^\d+(\.\d+)?(e\+?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isInteger(number) && number <= LATEST_DATE ? number : undefined;
}

export function flagIn(row: Row, column: string): boolean {
  const text = textIn(row, column).trim();
  if (/^(true|yes|y|1)$/i.test(text)) return true;
  return /^(false|no|n|0|)$/i.test(text) ? false : refuse(row, column);
}

export function timeIn(row: Row): Timing {
  return readTime(plainText(cellIn(row, 'time'))) ?? refuse(row, 'time');
}

/** One row's date may tell day from month for all the others. */
export function dateReaderOf(rows: readonly Row[]): DateReader {
  const order = dateOrder(rows.map((row) => textIn(row, 'date')));
  const dateOf = (row: Row): number => {
    const text = textIn(row, 'date').trim();
    const at = text === '' || text === 'N/A' ? 0 : readDate(text, order === 'day');
    return at >= 0 ? at : refuse(row, 'date');
  };
  return { guessed: order === 'unknown', dateOf };
}

/** For a file whose only order is its dates. This also keeps a row of totals from passing for a solve. */
export function requireDates(rows: readonly Row[]): void {
  const undated = rows.find((row) => textIn(row, 'date').trim() === '');
  if (undated) refuse(undated, 'date');
}

export function refuse(row: Row, column: string): never {
  const value = textIn(row, column).slice(0, CHARACTERS_QUOTED);
  throw new UnreadableFile({ code: 'bad-cell', line: row.line, column, value });
}
