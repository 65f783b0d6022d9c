import type { Command } from 'commander';
import { MAX_TEXT_BYTES } from '../notation/errors.ts';
import { readText } from './input.ts';
import type { Options } from './options.ts';

/** The file that stands in for a command's words, if any: `--file`, or a lone `-`. */
export function fileOf(words: readonly string[], { file }: Options, command: Command): string | undefined {
  if (file !== undefined && words.length > 0)
    command.error('error: give either an argument or --file, not both');
  return words.join(' ') === '-' ? '-' : file;
}

export async function textOf(words: readonly string[], options: Options, command: Command): Promise<string> {
  const file = fileOf(words, options, command);
  return file === undefined
    ? words.join(' ')
    : readText(file, options.lang, { bytes: MAX_TEXT_BYTES, words: '8 MiB' });
}
