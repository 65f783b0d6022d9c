import { encodingOf } from '../../notation/plain-text.ts';
import { limitRows, MOST_FILE_MB, MOST_ROW_CHARACTERS, UnreadableFile } from './error.ts';
import { parseJson } from './json.ts';
import { type Table, tableIn } from './table.ts';

/** A file as each kind of format looks at it. JSON has no text or table, and anything else has empty JSON. */
export interface Source {
  readonly json: Readonly<Record<string, unknown>>;
  /** Its lines end in line feeds. */
  readonly text: string;
  readonly table: Table;
}

export function sourceOf(bytes: Uint8Array): Source {
  if (bytes.length > MOST_FILE_MB * 1e6) throw new UnreadableFile({ code: 'too-large' });
  const whole = decoded(bytes);
  if (/^\s*\{/.test(whole)) return { json: parseJson(whole.trim()), text: '', table: tableIn('') };
  limitRows(whole, /\r\n?|\n/);
  const text = whole.replace(/\r\n?/g, '\n');
  limitLineLength(text);
  return { json: {}, text, table: tableIn(text) };
}

function limitLineLength(text: string): void {
  const at = text.split('\n').findIndex((line) => line.length > MOST_ROW_CHARACTERS);
  if (at >= 0) throw new UnreadableFile({ code: 'long-row', line: at + 1 });
}

function decoded(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' && !hasUtf8Mark(bytes) }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 decodes this as Latin-1, which has no euro sign or curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function hasUtf8Mark([first, second, third]: Uint8Array): boolean {
  return first === 0xef && second === 0xbb && third === 0xbf;
}
