export const MAX_TEXT_BYTES = 8 * 1024 * 1024;
export const MAX_DEPTH = 64;
export const MAX_QUARTER_TURNS = 1_000_000;

export type NotationCode =
  | 'not-a-move'
  | 'stray-suffix'
  | 'stray-letter'
  | 'face-label'
  | 'two-primes'
  | 'loose-sign'
  | 'unclosed-bracket'
  | 'unopened-bracket'
  | 'wrong-bracket'
  | 'unclosed-comment'
  | 'commutator-parts'
  | 'stray-colon'
  | 'count-before-group'
  | 'inverse-moves'
  | 'bigger-cube'
  | 'bad-layers'
  | 'korean-keyboard'
  | 'too-large'
  | 'too-deep'
  | 'too-many-turns';

/** Offsets into the text as it was typed; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface NotationError extends Span {
  readonly code: NotationCode;
}

/** Where a span is, for a person: counted from 1, with a little of its line on either side. */
export interface Place {
  line: number;
  column: number;
  before: string;
  marked: string;
  after: string;
}

const CONTEXT_LENGTH = 28;

export function locate(text: string, { start, end }: Span): Place {
  const lines = text.slice(0, start).split(/\r\n|\r|\n/);
  const before = Array.from(lines[lines.length - 1]);
  const shown = before.length > CONTEXT_LENGTH ? ['…', ...before.slice(-CONTEXT_LENGTH)] : before;
  const marked = firstLine(text.slice(start, end));
  return {
    line: lines.length,
    column: before.length + 1,
    before: shown.join(''),
    marked,
    after: marked === text.slice(start, end) ? firstLine(text.slice(end)) : '',
  };
}

function firstLine(text: string): string {
  const line = Array.from(text.slice(0, 4 * CONTEXT_LENGTH).split(/[\r\n]/)[0]);
  return (line.length > CONTEXT_LENGTH ? [...line.slice(0, CONTEXT_LENGTH), '…'] : line).join('');
}
