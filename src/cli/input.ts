import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Language } from '../text/language.ts';
import { encodingOf } from '../notation/encoding.ts';
import { MAX_TEXT_BYTES } from '../notation/errors.ts';
import { TERMINAL_TEXT } from '../text/terminal.ts';
import { printable } from '../text/words.ts';
import { BadInput, codeOf } from './output.ts';

/** A whole file, or standard input for `-`. Reading stops as soon as the limit is passed. */
export async function readText(
  path: string,
  language: Language,
  limit: { bytes: number; words: string },
): Promise<string> {
  const tooLarge = new BadInput(TERMINAL_TEXT[language].tooLarge(nameOf(path, language), limit.words));
  const file = path === '-' ? undefined : await stat(path).catch(() => undefined);
  if (file && file.size > limit.bytes) throw tooLarge;
  let text = '';
  for await (const chunk of textChunks(path, language)) {
    text += chunk;
    if (text.length > limit.bytes) throw tooLarge;
  }
  return text;
}

/** Lines as they arrive, whatever ends them. A line stops growing once it is too long to parse. */
export async function* readLines(path: string, language: Language): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of textChunks(path, language)) {
    // A CRLF may be split between two chunks.
    const text = afterReturn ? chunk.replace(/^\n/, '') : chunk;
    const [first, ...others] = text.split(/\r\n|\r|\n/);
    const lines = [unfinished.length > MAX_TEXT_BYTES ? unfinished : unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    if (chunk) afterReturn = chunk.endsWith('\r');
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

async function* textChunks(path: string, language: Language): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of path === '-' ? process.stdin : createReadStream(path)) {
      decoder ??= new TextDecoder(encodingOf(bytes));
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw new BadInput(readingFault(codeOf(error), nameOf(path, language), language));
  }
  yield decoder?.decode() ?? '';
}

function readingFault(code: string, name: string, language: Language): string {
  const text = TERMINAL_TEXT[language];
  if (code === 'ENOENT' || code === 'ENOTDIR') return text.noFile(name);
  return code === 'EISDIR' ? text.isFolder(name) : text.unreadable(name, code);
}

function nameOf(path: string, language: Language): string {
  return path === '-' ? TERMINAL_TEXT[language].standardInput : printable(path);
}
