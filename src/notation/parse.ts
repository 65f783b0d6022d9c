import type { Move } from '../cube/move.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { MAX_TEXT_BYTES, type NotationError, type Span } from './errors.ts';
import { isWithin, opensLine, scrambleSpans } from './parser/headings.ts';
import type { Dialect } from './letters.ts';
import { Parser } from './parser/parser.ts';
import { ParseFailure } from './parser/cursor.ts';
import { type Mark, expand, type Run, type WrittenMove } from './tree.ts';

/** A comment, and how many moves come before it. */
export interface Label {
  readonly index: number;
  readonly text: string;
  /** It has a line to itself, and so is about the moves after it. */
  readonly leads?: boolean;
}

export interface Sequence {
  readonly moves: readonly Move[];
  readonly labels: readonly Label[];
}

export interface Parsed extends Sequence {
  readonly moves: readonly WrittenMove[];
  /** How many of the first moves the text marks as its scramble. */
  readonly setupLength?: number;
  /** The command letter that cut the moves short. */
  readonly command?: 'scramble' | 'quit';
}

export interface ParseOptions {
  readonly dialect?: Dialect;
  /** Whether `Q`, and in the classic dialect `S`, are commands. */
  readonly commands?: boolean;
}

/** A text with its syntax tree. */
export interface Syntax {
  readonly text: string;
  readonly dialect: Dialect;
  readonly run: Run;
  readonly marks: readonly Mark[];
  readonly scrambles: readonly Span[];
}

export function readSyntax(text: string, options: ParseOptions = {}): Result<Syntax, NotationError> {
  if (isTooLarge(text)) return failure({ code: 'too-large', start: 0, end: 0 });
  const { dialect = 'standard', commands = false } = options;
  try {
    const parser = new Parser(text, dialect, commands);
    const run = parser.parseAll();
    return success({ text, dialect, run, marks: parser.marks, scrambles: scrambleSpans(text, parser.marks) });
  } catch (thrown) {
    if (thrown instanceof ParseFailure) return failure(thrown.error);
    throw thrown;
  }
}

export function parse(text: string, options: ParseOptions = {}): Result<Parsed, NotationError> {
  const syntax = readSyntax(text, options);
  return syntax.ok ? success(parsedFrom(syntax.value)) : syntax;
}

/** For text that is part of the program, where an error is a bug. */
export function movesOf(text: string): readonly Move[] {
  const parsed = parse(text);
  if (!parsed.ok) throw new Error(`${parsed.error.code} in ${text}`);
  return parsed.value.moves;
}

/** Splits the moves that a text marks as its scramble from the rest. */
export function splitSetup({
  moves,
  labels,
  setupLength = 0,
}: Sequence & Pick<Parsed, 'setupLength'>): Sequence & { setup: readonly Move[] } {
  if (setupLength === 0) return { setup: [], moves, labels };
  return {
    setup: moves.slice(0, setupLength),
    moves: moves.slice(setupLength),
    labels: labels.map((label) => ({ ...label, index: Math.max(0, label.index - setupLength) })),
  };
}

/** Where nothing marks a scramble, it is the first line that has moves. */
export function movesOnFirstLine(text: string): number {
  for (const line of text.split(/[\r\n]+/)) {
    const parsed = parse(line);
    if (parsed.ok && parsed.value.moves.length > 0) return parsed.value.moves.length;
  }
  return 0;
}

export function isTooLarge(text: string): boolean {
  if (text.length * 3 <= MAX_TEXT_BYTES) return false;
  return text.length > MAX_TEXT_BYTES || new TextEncoder().encode(text).length > MAX_TEXT_BYTES;
}

function parsedFrom({ text, run, marks, scrambles }: Syntax): Parsed {
  if (scrambles.length === 0) return withMarks(text, expand(run.items), marks);
  const isScramble = ({ start }: Span): boolean => isWithin(scrambles, start);
  const setup = expand(run.items.filter(isScramble));
  const others = marks.filter((mark) => mark.kind !== 'comment' || !isScramble(mark));
  const rest = withMarks(text, expand(run.items.filter((item) => !isScramble(item))), others);
  const labels = rest.labels.map((label) => ({ ...label, index: label.index + setup.length }));
  return { ...rest, moves: setup.concat(rest.moves), labels, setupLength: setup.length };
}

// A mark stands before the first move that is written after it, so a repeat does not repeat it.
function withMarks(text: string, moves: readonly WrittenMove[], marks: readonly Mark[]): Parsed {
  const labels: Label[] = [];
  let index = 0;
  for (const { kind, start, end } of marks) {
    while (index < moves.length && moves[index].start < start) index++;
    if (kind === 'scramble' || kind === 'quit')
      return { moves: moves.slice(0, index), labels, command: kind };
    const words = kind === 'comment' && wordsOf(text.slice(start, end));
    if (words) labels.push({ index, text: words, ...(opensLine(text, start) && { leads: true }) });
  }
  return { moves, labels };
}

function wordsOf(comment: string): string {
  const opener = /^[#＃]/.test(comment) ? 1 : 2;
  const closer = /^.[*＊]/.test(comment) ? 2 : 0;
  return comment
    .slice(opener, comment.length - closer)
    .replace(/\s+/g, ' ')
    .trim();
}
