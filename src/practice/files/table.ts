// Tables as timers write them, and as spreadsheets save them again.
import Papa from 'papaparse';
import { MOST_COLUMNS, MOST_ROW_CHARACTERS, refuseLine, UnreadableFile } from './error.ts';
import type { Row } from './row.ts';

export interface Table {
  /** As the header spells them; none where there is no header. */
  readonly header: readonly string[];
  /** In lower case. */
  readonly columns: readonly string[];
  /** The text of the rows, not yet parsed. */
  readonly body: string;
  readonly firstLine: number;
  /** The lines above the header or the first row. */
  readonly title: readonly string[];
  /** The last column is not quoted, and takes the rest of its line. */
  readonly endsInText?: boolean;
}

const DELIMITERS = [';', ',', '\t', '|'];
const DELIMITER = /[;,\t|]/;
const FEWEST_COLUMNS = 4;
/** How far into a file its table may begin. */
const HEAD_CHARACTERS = 100_000;
/** A table that only resembles a timer's has these, and reading past them would give wrong results. */
const CHANGES_RESULTS = /penalt|dnf|\+ ?2|plus|status|puzzle|event/;

const SOLVE_SIGN = /(?:[URFDLB][2']? ){6}|^\W*\d+\W+[\d:]+[.,]\d\d+\+?[;,\t|]/;

/** The table under any title. The header and the rows need not have the same delimiter. */
export function tableIn(text: string): Table {
  const lines = text.slice(0, HEAD_CHARACTERS).split('\n');
  const headerAt = lines.findIndex(isHeader);
  const header = headerAt < 0 ? [] : namesIn(lines[headerAt]);
  limitColumns(header);
  const skipped = headerAt < 0 ? Math.max(0, lines.findIndex(isRow)) : headerAt + 1;
  const start = lines.slice(0, skipped).reduce((length, line) => length + line.length + 1, 0);
  const columns = header.map((name) => name.toLowerCase());
  return { header, columns, body: text.slice(start), firstLine: skipped + 1, title: lines.slice(0, skipped) };
}

function namesIn(line: string): string[] {
  return line.split(DELIMITER).map((name) => name.replaceAll('"', '').trim());
}

function isHeader(line: string): boolean {
  const names = namesIn(line.toLowerCase());
  const hasTime = names.includes('time') || names.includes('time(millis)');
  // A row's comment may have these words too.
  return hasTime && names.includes('scramble') && !/^\d/.test(names[0]);
}

/** A title fills one cell, or has few. */
function isRow(line: string): boolean {
  const cells = namesIn(line);
  return cells.length > 2 && cells.filter((cell) => cell !== '').length > 1;
}

function limitColumns(cells: readonly string[]): void {
  if (cells.length > MOST_COLUMNS) throw new UnreadableFile({ code: 'too-many-columns' });
}

/** Whether a cell's own quotation marks are all doubled. */
export function isEscaped(text: string): boolean {
  return !text.split('""').join('').includes('"');
}

/** Joining takes far less memory than `replaceAll` where there are millions. */
export function withQuotesDoubled(text: string): string {
  return text.split('"').join('""');
}

export function hasColumns({ columns }: Table, names: readonly string[]): boolean {
  return names.every((name) => columns.includes(name));
}

export function changesResults({ columns }: Table): boolean {
  return columns.some((name) => CHANGES_RESULTS.test(name));
}

/** The header, or the first row where there is none. */
export function firstCells({ header, body }: Table): readonly string[] {
  if (header.length > 0) return header;
  const delimiter = delimiterOf(body, 0);
  const cells = unpacked(firstRow(body.slice(0, HEAD_CHARACTERS), delimiter), delimiter);
  limitColumns(cells);
  return cells.map((cell) => cell.trim());
}

/** Only the wanted cells are kept, so a wide table needs little memory. */
export function rowsOf(table: Table, wanted: readonly string[]): Row[] {
  const names = wanted.filter((name) => table.columns.includes(name));
  const places = names.map((name) => table.columns.indexOf(name));
  const columns = new Map(names.map((name, at) => [name, at]));
  const scrambleAt = table.columns.indexOf('scramble');
  const rows: Row[] = [];
  const stray = table.title.findIndex((line) => SOLVE_SIGN.test(line));
  if (stray >= 0) refuseLine(stray + 1, table.title[stray]);
  eachRow(table, (cells, line) => {
    const repeatsHeader = /^\s*scramble\s*$/i.test(cells[scrambleAt] ?? '');
    if (repeatsHeader || cells.every((cell) => cell.trim() === '')) return;
    rows.push({ line, columns, cells: places.map((place) => cells[place]) });
  });
  return rows;
}

function eachRow(table: Table, visit: (cells: string[], line: number) => void): void {
  const { body, firstLine, columns } = table;
  const delimiter = delimiterOf(body, columns.length);
  // A session's name may have any number of semicolons.
  const mayBePacked = columns[0] !== 'session';
  let line = firstLine;
  const chunk = ({ data, errors, meta }: Papa.ParseResult<string[]>): void => {
    if (data.length === 0 && meta.cursor < body.length) throw new UnreadableFile({ code: 'long-row', line });
    data.forEach((cells, row) => {
      if (errors[0]?.row === row || hidesRows(cells, table, delimiter))
        throw new UnreadableFile({ code: 'bad-quotes', line });
      limitColumns(cells);
      visit(fitted(mayBePacked ? unpacked(cells, delimiter) : cells, table, delimiter, line), line);
      line += 1 + lineBreaksIn(cells);
    });
  };
  parseInChunks(body, delimiter, chunk);
}

/** Two stray quotation marks make one cell of the rows between them. Where every cell is quoted, they are errors already. */
function hidesRows(cells: readonly string[], { body, columns }: Table, delimiter: string): boolean {
  if (body.startsWith('"')) return false;
  return cells.some((cell, at) => {
    if (!cell.includes('\n')) return false;
    const widths = cell.split('\n').map((line) => line.split(delimiter).length);
    const firstWidth = at + widths[0];
    const lastWidth = widths[widths.length - 1] + cells.length - 1 - at;
    return (
      Math.min(firstWidth, lastWidth) >= Math.min(columns.length, FEWEST_COLUMNS) &&
      /\d[.,:]\d\d|\d{4}/.test(cell)
    );
  });
}

/** One cell past the last column may be a note, but more are another row on the same line. */
function fitted(cells: string[], { columns, endsInText }: Table, delimiter: string, line: number): string[] {
  if (cells.length <= columns.length) return cells;
  const last = columns.length - 1;
  if (endsInText) return [...cells.slice(0, last), cells.slice(last).join(delimiter)];
  const extra = cells.slice(columns.length).filter((cell) => cell.trim() !== '');
  return extra.length > 1 ? refuseLine(line, extra.join(delimiter)) : cells;
}

/** A chunk with no whole row in it shows that a row is growing past the limit. */
function parseInChunks(
  text: string,
  delimiter: string,
  chunk: (result: Papa.ParseResult<string[]>) => void,
): void {
  const config = { delimiter, newline: '\n' as const, chunkSize: MOST_ROW_CHARACTERS, chunk };
  Papa.parse<string[]>(text, config);
}

function lineBreaksIn(cells: readonly string[]): number {
  return cells.reduce(
    (count, cell) => (cell.includes('\n') ? count + cell.split('\n').length - 1 : count),
    0,
  );
}

function delimiterOf(body: string, columns: number): string {
  const sample = body.slice(0, HEAD_CHARACTERS).replace(/^[\s;,|"]*\n/, '');
  const width = (delimiter: string): number => firstRow(sample, delimiter).length;
  if (/^\d+;/.test(sample)) return ';';
  const fitting = DELIMITERS.find((delimiter) => width(delimiter) === columns);
  if (fitting) return fitting;
  // A row that a spreadsheet took for one cell is quoted whole, and a comma ends it.
  if (/^"[^";\n]*;/.test(sample)) return ',';
  return DELIMITERS.toSorted((a, b) => width(b) - width(a))[0];
}

function firstRow(text: string, delimiter: string): string[] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 1 }).data[0] ?? [''];
}

/** A spreadsheet that expects commas keeps a whole row of semicolons in its first cell. */
function unpacked(cells: string[], delimiter: string): string[] {
  if (delimiter === ';' || !isPacked(cells)) return cells;
  const filled = cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
  return firstRow(filled.join(delimiter), ';');
}

/** Only a row of Twisty Timer's one session is narrow, and it begins with a time and a quoted scramble. */
function isPacked([first]: readonly string[]): boolean {
  return first.split(';').length > FEWEST_COLUMNS || /^[\d:.]+;"[^"]*";"/.test(first);
}
