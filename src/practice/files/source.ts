import { limitRows, MOST_ROW_CHARACTERS, UnreadableFile } from './error.ts';
import { parseJson } from './json.ts';
import { type Table, tableIn } from './table.ts';

/** A file as each kind of format looks at it. JSON has no text or table, and anything else has empty JSON. */
export interface Source {
  readonly json: Readonly<Record<string, unknown>>;
  /** Its lines end in line feeds. */
  readonly text: string;
  readonly table: Table;
}

/** Chats and forums put pasted text between these. Their lines stay, to keep the numbering. */
const FENCES = /^```\w*|(?<=\n)```(?=\s*$)/g;

export function sourceOf(written: string): Source {
  const whole = written.replace(FENCES, '');
  if (!/\S/.test(whole)) throw new UnreadableFile({ code: 'empty' });
  if (/^\s*(\[\s*)?\{/.test(whole)) return { json: parseJson(whole.trim()), text: '', table: tableIn('') };
  limitRows(whole, /\r\n?|\n/);
  const text = whole.replace(/\r\n?/g, '\n');
  limitLineLength(text);
  return { json: {}, text, table: tableIn(text) };
}

function limitLineLength(text: string): void {
  const at = text.split('\n').findIndex((line) => line.length > MOST_ROW_CHARACTERS);
  if (at >= 0) throw new UnreadableFile({ code: 'long-row', line: at + 1 });
}
