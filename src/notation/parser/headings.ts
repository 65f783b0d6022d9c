// Which parts of a reconstruction are its scramble.
import type { Span } from '../errors.ts';
import type { Mark } from '../tree.ts';

const LINE = /\s*[^\r\n]*/y;

/**
 * A scramble heading covers the text up to the next heading, or one line if there is none. A scramble note covers
 * its own line.
 */
export function scrambleSpans(text: string, marks: readonly Mark[]): Span[] {
  const headings = marks.filter(({ kind }) => kind === 'scramble-heading' || kind === 'solution-heading');
  const headed = headings.flatMap(({ kind, start, end }, at) =>
    kind === 'scramble-heading' ? { start, end: headings.at(at + 1)?.start ?? endOfLine(text, end) } : [],
  );
  const noted = marks
    .filter(({ kind }) => kind === 'scramble-note')
    .map(({ start, end }) => ({ start: startOfLine(text, start), end }));
  return [...headed, ...noted].sort((a, b) => a.start - b.start);
}

function startOfLine(text: string, at: number): number {
  let start = at;
  while (start > 0 && !'\r\n'.includes(text[start - 1])) start--;
  return start;
}

/** Whether only spaces come before a place on its line. */
export function opensLine(text: string, at: number): boolean {
  let start = at;
  while (start > 0 && ' \t'.includes(text[start - 1])) start--;
  return start === 0 || '\r\n'.includes(text[start - 1]);
}

/** Of the first line from here on that is not empty. */
function endOfLine(text: string, from: number): number {
  LINE.lastIndex = from;
  LINE.test(text);
  return LINE.lastIndex;
}

/** The spans are in order of their starts. */
export function isWithin(spans: readonly Span[], at: number): boolean {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle].start <= at) low = middle + 1;
    else high = middle;
  }
  return spans.slice(Math.max(0, low - 2), low).some(({ end }) => at < end);
}
