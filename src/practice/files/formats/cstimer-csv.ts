// csTimer's CSV of one session: `No.;Time;Comment;Scramble;Date;P.1`.
import { type Details, type Format, timerFileOf, readRows } from '../format.ts';
import { readWholeNumber, type Row, textIn, timeIn } from '../row.ts';
import { changesResults, hasColumns, isEscaped, rowsOf, type Table, withQuotesDoubled } from '../table.ts';
import { withPhases } from '../times.ts';

const MOST_PHASES = 20;
const PHASES = Array.from({ length: MOST_PHASES }, (_, at) => `p.${at + 1}`);
const COLUMNS = ['no.', 'time', 'comment', 'scramble', 'date', ...PHASES];
/** Any of these sets marks the table as csTimer's, so a person may have deleted a column. */
const SIGNATURES = [
  ['no.', 'time', 'comment', 'scramble'],
  ['time', 'scramble', 'p.1'],
];

export const CSTIMER_CSV: Format = {
  recognises: ({ table }) => SIGNATURES.some((names) => hasColumns(table, names)) && !changesResults(table),
  read({ table }) {
    const rows = byNumber(rowsOf({ ...table, body: withCommentsQuoted(table) }, COLUMNS));
    const phases = PHASES.filter((name) => table.columns.includes(name));
    const parsed = readRows(rows, (row) => detailsOf(row, phases));
    return timerFileOf('csTimer', parsed);
  },
};

function detailsOf(row: Row, phases: readonly string[]): Details {
  const durations = phases.map((name) => textIn(row, name).trim()).filter((text) => text !== '');
  const { ms, penalty, splits } = withPhases(timeIn(row), durations);
  return { ms, penalty, splits, comment: textIn(row, 'comment') };
}

/** Numbers that repeat or are missing mean that lists were joined, and then the rows' own order stands. */
function byNumber(rows: Row[]): Row[] {
  const numbered = rows.map((row) => ({ row, number: readWholeNumber(textIn(row, 'no.').trim()) ?? NaN }));
  const numbers = new Set(numbered.map(({ number }) => number));
  if (numbers.size < rows.length || numbers.has(NaN)) return rows;
  return numbered.sort((a, b) => a.number - b.number).map(({ row }) => row);
}

/** csTimer quotes a comment only for a semicolon or a line break, so one may begin with a bare quotation mark. */
function withCommentsQuoted({ body, columns }: Table): string {
  return body.replace(
    /^(\d+;[^;\n]*;)("[^;\n]*)(;.*)$/gm,
    (line, before: string, comment: string, after: string) => {
      const isQuoted = comment.length > 1 && comment.endsWith('"') && isEscaped(comment.slice(1, -1));
      const isBare = !isQuoted && line.split(';', columns.length + 1).length === columns.length;
      return isBare ? `${before}"${withQuotesDoubled(comment)}"${after}` : line;
    },
  );
}
