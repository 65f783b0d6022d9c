import type { Move } from '../cube/move.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { MAX_TEXT_BYTES, type NotationError } from './errors.ts';
import type { Dialect } from './letters.ts';
import { type Mark, Reader } from './reader.ts';
import { Refusal } from './scanner.ts';
import { expand, type WrittenMove } from './tree.ts';

/** A comment, and how many moves come before it. */
export interface Label {
  readonly index: number;
  readonly text: string;
}

export interface Sequence {
  readonly moves: readonly Move[];
  readonly labels: readonly Label[];
}

export interface Parsed extends Sequence {
  readonly moves: readonly WrittenMove[];
  /** The command letter that cut the moves short. */
  readonly command?: 'scramble' | 'quit';
}

export interface ParseOptions {
  readonly dialect?: Dialect;
  /** Whether `Q`, and in the classic dialect `S`, are commands. */
  readonly commands?: boolean;
}

export function parse(text: string, options: ParseOptions = {}): Result<Parsed, NotationError> {
  if (isTooLarge(text)) return failure({ code: 'too-large', start: 0, end: 0 });
  try {
    const reader = new Reader(text, options.dialect ?? 'standard', options.commands ?? false);
    return success(withMarks(text, expand(reader.whole()), reader.marks));
  } catch (thrown) {
    if (thrown instanceof Refusal) return failure(thrown.error);
    throw thrown;
  }
}

/** For text that is part of the program, where an error is a bug. */
export function movesOf(text: string): readonly Move[] {
  const parsed = parse(text);
  if (!parsed.ok) throw new Error(`${parsed.error.code} in ${text}`);
  return parsed.value.moves;
}

export function isTooLarge(text: string): boolean {
  if (text.length * 3 <= MAX_TEXT_BYTES) return false;
  return text.length > MAX_TEXT_BYTES || new TextEncoder().encode(text).length > MAX_TEXT_BYTES;
}

// A mark stands before the first move that is written after it, so a repeat does not repeat it.
function withMarks(text: string, moves: readonly WrittenMove[], marks: readonly Mark[]): Parsed {
  const labels: Label[] = [];
  let index = 0;
  for (const { kind, start, end } of marks) {
    while (index < moves.length && moves[index].start < start) index++;
    if (kind !== 'comment') return { moves: moves.slice(0, index), labels, command: kind };
    const comment = text.slice(start, end).replace(/\s+/g, ' ').trim();
    if (comment) labels.push({ index, text: comment });
  }
  return { moves, labels };
}
