// The text that csTimer shows for copying: some figures, a heading, and then the solves.
import { limitRows } from '../error.ts';
import { type Details, type Format, timerFileOf, readRows } from '../format.ts';
import { type Row, textIn, timeIn } from '../row.ts';
import { withPhases } from '../times.ts';

/** csTimer translates the heading, so any line that ends in a colon will do before a numbered solve. */
const BEFORE_LIST = /(?:^|[:：][^\S\n]*\n)(?=\s{0,99}\d+\.\s+\(?(?:DNF|[\d:]+[.,]\d))|Time List:[^\S\n]*\n/i;
const HEAD_CHARACTERS = 20_000;
const NUMBER = /^\s*\d+\.\s+/;
/** `(23.82+=2.10+19.72[comment])   scramble   @date`, in which all but the time may be missing. */
const SOLVE = /^\(?(DNF\([^)]*\)|[^\s=[)]*)(?:=([\d:.+]*))?\)?(?:\[(.*)\]\)?)?(?:\s([^@]*)(?:@(.*))?)?$/;
/** With scrambles and dates turned off, csTimer puts all the solves on one line. */
const UNNUMBERED_SOLVE = /[^\s,[]+(?:\[[^\]]{0,999}\]\)?)?/g;
const COLUMNS = new Map(['time', 'phases', 'comment', 'scramble', 'date'].map((name, at) => [name, at]));

export const CSTIMER_TEXT: Format = {
  recognises: ({ text }) => BEFORE_LIST.test(text.slice(0, HEAD_CHARACTERS)),
  read({ text }) {
    const before = BEFORE_LIST.exec(text.slice(0, HEAD_CHARACTERS));
    const start = before ? before.index + before[0].length : 0;
    const firstLine = text.slice(0, start).split('\n').length;
    const lines = text.slice(start).split('\n');
    const rows = lines.some((line) => NUMBER.test(line))
      ? numberedRows(lines, firstLine)
      : unnumberedRows(lines, firstLine);
    return timerFileOf('csTimer', readRows(rows, detailsOf));
  },
};

/** A line with no number is the rest of a Megaminx scramble, or the poster's own words. */
function numberedRows(lines: readonly string[], firstLine: number): Row[] {
  return lines.flatMap((line, at) =>
    NUMBER.test(line) ? rowOf(line.replace(NUMBER, ''), firstLine + at) : [],
  );
}

function unnumberedRows(lines: readonly string[], firstLine: number): Row[] {
  limitRows(lines.join('\n'), UNNUMBERED_SOLVE);
  return lines.flatMap((line, at) =>
    (line.match(UNNUMBERED_SOLVE) ?? []).map((solve) => rowOf(solve, firstLine + at)),
  );
}

/** What does not match is kept whole as the time, to be refused there. */
function rowOf(solve: string, line: number): Row {
  const [, time = solve, phases, comment, scramble = '', date] = SOLVE.exec(solve.trim()) ?? [];
  return { line, columns: COLUMNS, cells: [time, phases, comment, scramble, date] };
}

function detailsOf(row: Row): Details {
  const { ms, penalty, splits } = withPhases(timeIn(row), textIn(row, 'phases').split('+', 100));
  return { ms, penalty, splits, comment: textIn(row, 'comment') };
}
