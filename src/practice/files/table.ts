// Tables as timers write them, and as spreadsheets save them again.
import Papa from 'papaparse';
import { UnreadableFile } from './error.ts';

export interface Row {
  readonly line: number;
  /** By the header's names, in lower case. */
  readonly cells: Readonly<Record<string, string | undefined>>;
}

const DELIMITERS = [';', ',', '\t', '|'];
const HEADER = /^(?=.*\btime\b)(?=.*\bscramble\b).*[;,\t|].*$/im;
const FEWEST_COLUMNS = 4;

/** The rows under the header, wherever that is. The header and the rows need not have the same delimiter. */
export function readTable(file: string): { columns: string[]; rows: Row[] } {
  const text = file.replace(/\r\n?/g, '\n');
  const header = HEADER.exec(text.slice(0, 20_000));
  if (!header) throw new UnreadableFile({ code: 'unknown-format' });
  const columns = header[0]
    .toLowerCase()
    .replaceAll('"', '')
    .split(/[;,\t|]/)
    .map((name) => name.trim());
  const end = header.index + header[0].length;
  const body = withCommentsQuoted(text.slice(end), columns.length);
  const headerLine = text.slice(0, end).split('\n').length;
  const rows = rowsOf(body, headerLine).map(({ line, cells }) => ({
    line,
    cells: Object.fromEntries(columns.map((name, at) => [name, cells[at]])),
  }));
  return { columns, rows: rows.filter((row) => !repeatsHeader(row)) };
}

function repeatsHeader({ cells }: Row): boolean {
  return cells.scramble?.trim().toLowerCase() === 'scramble';
}

/** csTimer quotes a comment only for a semicolon or a line break, so one may begin with a bare quotation mark. */
function withCommentsQuoted(body: string, width: number): string {
  return body.replace(
    /^(\d+;[^;\n]*;)("[^;\n]*)(;.*)$/gm,
    (line, before: string, comment: string, after: string) => {
      const isBare = line.split(';').length === width && !/^"([^"]|"")*"$/.test(comment);
      return isBare ? `${before}"${comment.replaceAll('"', '""')}"${after}` : line;
    },
  );
}

function rowsOf(body: string, firstLine: number): { line: number; cells: string[] }[] {
  const delimiter = delimiterOf(body);
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' });
  let line = firstLine;
  const rows = data.map((cells, row) => {
    if (errors[0]?.row === row) throw new UnreadableFile({ code: 'bad-quotes', line });
    const numbered = { line, cells: unpacked(cells, delimiter) };
    line += cells.join('').split('\n').length;
    return numbered;
  });
  return rows.filter(({ cells }) => cells.join('').trim() !== '');
}

function delimiterOf(body: string): string {
  const sample = body.replace(/^[\s;,|"]*\n/, '').slice(0, 20_000);
  const width = (delimiter: string): number =>
    Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: 1 }).data[0]?.length ?? 0;
  if (/^\d+;/.test(sample)) return ';';
  // A row that a spreadsheet took for one cell is quoted whole, and a comma ends it.
  return /^"[^";\n]*;/.test(sample) ? ',' : DELIMITERS.toSorted((a, b) => width(b) - width(a))[0];
}

/** A spreadsheet that expects commas keeps a whole row of semicolons in its first cell. */
function unpacked(cells: string[], delimiter: string): string[] {
  if (delimiter === ';' || cells[0].split(';').length <= FEWEST_COLUMNS) return cells;
  return Papa.parse<string[]>(cells.join(delimiter).replace(/[,\t]+$/, ''), { delimiter: ';' }).data[0];
}
