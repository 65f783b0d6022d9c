// Text that is being written, and may have faults.
import type { NotationError, Span } from '../errors.ts';
import type { Dialect } from '../letters.ts';
import { readSyntax, type Syntax } from '../parse.ts';

export interface Draft {
  /** Parsed from the text with its errors replaced by spaces, so that offsets stay valid. */
  readonly syntax: Syntax;
  readonly errors: readonly NotationError[];
}

const MOST_ERRORS = 30;
const WORD_CHARACTER = /[^\s()[\]{},:/#]/;
/** Any other error covers its whole word, so that `hello` is not read as E L L. */
const STRUCTURAL_ERROR = /bracket|colon|parts|deep|many/;

/** Reads all that can be read. After too many faults, the rest is left unread. */
export function readDraft(written: string, dialect: Dialect): Draft {
  const errors: NotationError[] = [];
  for (let text = written; ;) {
    const read = readSyntax(text, { dialect });
    if (read.ok) return { syntax: read.value, errors: errors.sort((a, b) => a.start - b.start) };
    const givesUp = errors.length >= MOST_ERRORS || /unclosed-comment|too-large/.test(read.error.code);
    const { start, end } = STRUCTURAL_ERROR.test(read.error.code) ? read.error : wordAt(text, read.error);
    if (errors.length < MOST_ERRORS) errors.push({ ...read.error, start, end });
    text = givesUp ? text.slice(0, start) : blanked(text, [{ start, end }]);
  }
}

/** The text with spaces in place of some spans, but for their line breaks. */
export function blanked(text: string, spans: readonly Span[]): string {
  return spans.reduce(
    (rest, { start, end }) =>
      rest.slice(0, start) + rest.slice(start, end).replace(/[^\r\n]/g, ' ') + rest.slice(end),
    text,
  );
}

function wordAt(text: string, span: Span): Span {
  let { start, end } = span;
  while (start > 0 && WORD_CHARACTER.test(text[start - 1])) start--;
  while (end < text.length && WORD_CHARACTER.test(text[end])) end++;
  return { start, end };
}

/** A reconstruction's text in its two parts, without the headings. */
export function splitSetupText({ text, marks, scrambles }: Syntax): { setup: string; alg: string } {
  const headings = marks.filter(({ kind }) => /^(scramble|solution)-/.test(kind));
  if (headings.length === 0) return { setup: '', alg: text };
  const bare = blanked(text, headings);
  const setup = scrambles.map(({ start, end }, at) =>
    bare.slice(Math.max(start, scrambles[at - 1]?.end ?? 0), end),
  );
  const tidy = (part: string): string => part.replace(/^[ \t]+|(?<![ \t])[ \t]+$/gm, '').trim();
  return { setup: tidy(setup.join('\n')), alg: tidy(blanked(bare, scrambles)) };
}
