import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { plainText } from '../notation/plain-text.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import type { Language } from '../text/language.ts';
import { printable } from '../text/printable.ts';
import { USUAL_CODE_PAGE } from '../text/code-pages.ts';
import { MAX_TEXT_BYTES } from '../notation/errors.ts';
import { BadInput, codeOf, warn } from './output.ts';
import type { Command } from 'commander';
import type { Options } from './options.ts';

interface Limit {
  readonly bytes: number;
  readonly words: string;
}

export type TextOptions = Pick<Options, 'lang' | 'encoding'>;

/** A whole file, or standard input for `-`. Reading stops as soon as the limit is passed. */
export async function readText(path: string, options: TextOptions, mostMib: number): Promise<string> {
  const limit = { bytes: mostMib * 2 ** 20, words: `${mostMib} MiB` };
  return (await allOf(textChunks(path, options), path, options.lang, limit)).join('');
}

/** As `readText`, for what is not text. */
export async function readBytes(path: string, language: Language, mostMb: number): Promise<Buffer> {
  const limit = { bytes: mostMb * 1e6, words: `${mostMb} MB` };
  return Buffer.concat(await allOf(byteChunks(path, language), path, language, limit));
}

async function allOf<Chunk extends { length: number }>(
  source: AsyncIterable<Chunk>,
  path: string,
  language: Language,
  limit: Limit,
): Promise<Chunk[]> {
  const tooLarge = new BadInput(TERMINAL_TEXT[language].tooLarge(nameOf(path, language), limit.words));
  const file = path === '-' ? undefined : await stat(path).catch(() => undefined);
  if (file && file.size > limit.bytes) throw tooLarge;
  const chunks: Chunk[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limit.bytes) throw tooLarge;
  }
  return chunks;
}

/** Lines as they arrive, whatever ends them. A line stops growing once it is too long to parse. */
export async function* readLines(path: string, options: TextOptions): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of textChunks(path, options)) {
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

/** A blank line is the solved cube, so only a batch with no lines is empty. */
export async function* readBatch(path: string, options: TextOptions): AsyncGenerator<string> {
  let isEmpty = true;
  for await (const line of readLines(path, options)) {
    isEmpty = false;
    yield line;
  }
  if (isEmpty) throw new BadInput(TERMINAL_TEXT[options.lang].noCube);
}

async function* textChunks(path: string, options: TextOptions): AsyncGenerator<string> {
  // Loaded here, so that a command that reads no file starts sooner.
  const { FileDecoder } = await import('../practice/files/encoding.ts');
  const decoder = new FileDecoder(codePageOf(options));
  const decode = (bytes: Uint8Array, stream: boolean): string => {
    const wasUsed = decoder.usedCodePage;
    const text = decoder.decode(bytes, { stream });
    if (decoder.usedCodePage !== wasUsed) warnOfCodePage(path, options);
    return text;
  };
  for await (const bytes of byteChunks(path, options.lang)) yield decode(bytes, true);
  yield decode(new Uint8Array(), false);
}

export function codePageOf({ encoding, lang }: TextOptions): string {
  return encoding ?? USUAL_CODE_PAGE[lang];
}

export function warnOfCodePage(path: string, options: TextOptions): void {
  const text = TERMINAL_TEXT[options.lang];
  warn((options.encoding ? text.readAs : text.notUnicode)(nameOf(path, options.lang), codePageOf(options)));
}

async function* byteChunks(path: string, language: Language): AsyncGenerator<Buffer> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw new BadInput(readingFault(codeOf(error), nameOf(path, language), language));
  }
}

function readingFault(code: string, name: string, language: Language): string {
  const text = TERMINAL_TEXT[language];
  if (code === 'ENOENT' || code === 'ENOTDIR') return text.noFile(name);
  return code === 'EISDIR' ? text.isFolder(name) : text.unreadable(name, code);
}

export function nameOf(path: string, language: Language): string {
  return path === '-' ? TERMINAL_TEXT[language].standardInput : printable(path);
}

/** The file that stands in for a command's words, if any: `--file`, or a lone `-`. */
function fileOf(words: readonly string[], { file }: Options, command: Command): string | undefined {
  if (file !== undefined && words.length > 0)
    command.error('error: give either an argument or --file, not both');
  return words.join(' ') === '-' ? '-' : file;
}

function readFile(path: string, options: TextOptions): Promise<string> {
  return readText(path, options, MAX_TEXT_BYTES / 2 ** 20);
}

function isBlank(text: string): boolean {
  return plainText(text).trim() === '';
}

/** No words at all are the solved cube, but whatever was to write an empty file has probably failed. */
export async function textOf(
  words: readonly string[],
  options: Options,
  command: Command,
  refusal: 'noCube' | 'noMoves' = 'noCube',
): Promise<string> {
  const file = fileOf(words, options, command);
  if (file === undefined) return words.join(' ');
  const text = await readFile(file, options);
  if (isBlank(text)) throw new BadInput(TERMINAL_TEXT[options.lang][refusal]);
  return text;
}

/** The file of a batch, or one cube. With no words and no file, that is standard input. */
export async function cubeSourceOf(
  words: readonly string[],
  options: Options & { batch?: boolean },
  command: Command,
): Promise<{ batch: string } | { text: string; isEmpty: boolean }> {
  const file = fileOf(words, options, command);
  const isArgument = file === undefined && words.length > 0;
  if (options.batch && isArgument) command.error('error: --batch reads --file or standard input');
  if (options.batch) return { batch: file ?? '-' };
  if (isArgument) return { text: words.join(' '), isEmpty: false };
  if (file === undefined && process.stdin.isTTY) command.error('error: give a cube, or --file');
  const text = await readFile(file ?? '-', options);
  return { text, isEmpty: isBlank(text) };
}
