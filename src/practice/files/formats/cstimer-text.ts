// The text that csTimer shows for copying: some figures, a heading, and then the solves.
import { limitRows, refuseLine } from '../error.ts';
import { type Details, type Format, timerFileOf, readRows } from '../format.ts';
import { type Row, textIn, timeIn } from '../row.ts';
import { withPhases } from '../times.ts';

/** csTimer translates the heading, so any line that ends in a colon will do before a numbered solve. */
const BEFORE_LIST =
  /(?:^|[:：][^\S\n]*\n)(?=[\s*]{0,99}\d+\.\s+[(*]*(?:DNF|[\d:]+[.,]\d))|Time List:[^\S\n]*\n/i;
const HEAD_CHARACTERS = 20_000;
const NUMBER = /^\s*\d+\.\s+/;
const NUMBERED_TIME = /^\W*\d+[.)]\s+\W*(?:DNF|[\d:]+[.,]\d)/;
const BOLD = /^(\s*(?:\d+\.\s+)?)\*\*(.*?)\*\*/;
/** Where lines have run together, outside a comment. */
const BEFORE_NUMBER = /\s(?=\d+\.\s+\(?(?:DNF|[\d:]+[.,]\d))(?<!\[[^\]]{0,999})/;
/** `(23.82+=2.10+19.72[comment])   scramble   @date`, in which all but the time may be missing. */
const SOLVE =
  /^\(?(DNF\([^)]*\)|[^\s=[()]*(?:\s*\((?:DNF|\+\d+)\)|\s+(?:DNF|\+\d*)(?![^\s[)]))?)(?:=([\d:.+]*))?\)?(?:\[(.*)\]\)?)?(?:\s([^@]*)(?:@(.*))?)?$/i;
/** A turn of any puzzle, a part of Square-1's `(1, 0)/`, or a relay's `2)`. */
const SCRAMBLE_WORD =
  /^(?:\d?(?:ALL|[URFDLBMESurfdlbmxyz]{1,3})w?\d?['’+-]{0,2}\d?|(?=.*[(),/])[(/`]*(?:-?\d,?){0,2}[)/`]*)$/;
const RESULT = /DN[FS]|\d[.,:]\d|\+\s?\d|^\W*\d/i;
/** With scrambles and dates turned off, csTimer puts all the solves on one line. A comma may also be a decimal one. */
const BETWEEN_TIMES = /(?:,(?!\d)|(?<=[.+)\]F]\d{0,9}),|(?<=[\d)\]+])\s+(?=\(?\d|\(?DNF\())(?![^[]{0,999}\])/;
const COLUMNS = new Map(['time', 'phases', 'comment', 'scramble', 'date'].map((name, at) => [name, at]));

interface Line {
  readonly number: number;
  readonly text: string;
}

export const CSTIMER_TEXT: Format = {
  recognises: ({ text }) => BEFORE_LIST.test(text.slice(0, HEAD_CHARACTERS)),
  read({ text }) {
    const before = BEFORE_LIST.exec(text.slice(0, HEAD_CHARACTERS));
    const headLines = text.slice(0, before ? before.index + before[0].length : 0).split('\n').length - 1;
    const lines = text.split('\n').map((line, at) => ({ number: at + 1, text: line.replace(BOLD, '$1$2') }));
    const stray = lines.slice(0, headLines).find((line) => NUMBERED_TIME.test(line.text));
    if (stray) refuseLine(stray.number, stray.text);
    const list = lines.slice(headLines).filter((line) => line.text.trim() !== '');
    const solves = list.some((line) => NUMBER.test(line.text)) ? numbered(list) : unnumbered(list);
    return timerFileOf('csTimer', readRows(solves.map(rowOf), detailsOf));
  },
};

/** A line with no number is the rest of a scramble, or the poster's own words under the list. */
function numbered(lines: readonly Line[]): Line[] {
  const last = lines.findLastIndex(({ text }) => NUMBER.test(text));
  const solves: { number: number; text: string }[] = [];
  lines.forEach(({ number, text }, at) => {
    const previous = solves.at(-1);
    if (NUMBER.test(text))
      for (const part of text.trim().split(BEFORE_NUMBER))
        solves.push({ number, text: part.replace(NUMBER, '') });
    else if (previous && isScramble(text.split('@')[0])) previous.text += ` ${text.trim()}`;
    else if (at < last || RESULT.test(text)) refuseLine(number, text);
  });
  return solves;
}

function unnumbered(lines: readonly Line[]): Line[] {
  limitRows(lines.map(({ text }) => text).join(', '), BETWEEN_TIMES);
  return lines
    .flatMap(({ number, text }) => text.split(BETWEEN_TIMES).map((part) => ({ number, text: part })))
    .filter(({ text }) => text.trim() !== '');
}

/** Anything else after a time could be a penalty or another solve. */
function isScramble(text: string): boolean {
  return (text.match(/\S+/g) ?? []).every((word) => SCRAMBLE_WORD.test(word));
}

function rowOf({ number, text }: Line): Row {
  const [, time, phases, comment, scramble = '', date] = SOLVE.exec(text.trim()) ?? refuseLine(number, text);
  if (!isScramble(scramble)) refuseLine(number, text);
  return { line: number, columns: COLUMNS, cells: [time, phases, comment, scramble, date] };
}

function detailsOf(row: Row): Details {
  const { ms, penalty, splits } = withPhases(timeIn(row), textIn(row, 'phases').split('+', 100));
  return { ms, penalty, splits, comment: textIn(row, 'comment') };
}
