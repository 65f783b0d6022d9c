import { type Result, success } from '../cube/result.ts';
import { plainText } from './plain-text.ts';
import type { NotationError } from './errors.ts';
import type { Dialect } from './letters.ts';
import { parse, type Sequence } from './parse.ts';

export type Command = 'help' | 'scramble' | 'undo' | 'redo' | 'reset' | 'solve' | 'quit';

/** What a typed line asks for: its moves, and then its command. */
export interface Line extends Sequence {
  readonly setupLength?: number;
  readonly command?: Command;
}

const WORDS = new Map<string, Command>([
  ['help', 'help'],
  ['s', 'scramble'],
  ['scramble', 'scramble'],
  ['undo', 'undo'],
  ['redo', 'redo'],
  ['reset', 'reset'],
  ['solve', 'solve'],
  ['quit', 'quit'],
  ['exit', 'quit'],
]);
const LONGEST_PADDED_WORD = 1000;

export function readLine(text: string, dialect: Dialect): Result<Line, NotationError> {
  const command = text.length < LONGEST_PADDED_WORD && WORDS.get(plainText(text).trim().toLowerCase());
  return command ? success({ moves: [], labels: [], command }) : parse(text, { dialect, commands: true });
}
