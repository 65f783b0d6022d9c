/** A file is read as one string, and V8's longest has 536 million characters. */
export const MOST_FILE_MB = 500;
/** Solves in JSON, and lines in any other file. */
export const MOST_ROWS = 500_000;
export const MOST_COLUMNS = 500;
export const MOST_ROW_CHARACTERS = 1_000_000;

/** Why a timer's file cannot be read. A place is a line of a table, or a path into JSON such as `session2[14]`. */
export type FileError =
  | {
      code: 'empty' | 'too-large' | 'too-many-rows' | 'too-many-columns' | 'unknown-format' | 'later-version';
    }
  | { code: 'unknown-table'; columns: readonly string[] }
  | { code: 'bad-json'; offset: number | undefined }
  | { code: 'bad-entry'; path: string }
  | { code: 'bad-cell'; line: number; column: string; value: string }
  | { code: 'bad-line'; line: number; value: string }
  | { code: 'bad-quotes' | 'long-row'; line: number };

/** Unwinds a reader to `readTimerFile`, which returns the error as data. */
export class UnreadableFile extends Error {
  constructor(readonly error: FileError) {
    super(error.code);
  }
}

export const CHARACTERS_QUOTED = 40;

/** For a line that may hold a solve which would otherwise be lost or changed. */
export function refuseLine(line: number, text: string): never {
  throw new UnreadableFile({ code: 'bad-line', line, value: text.trim().slice(0, CHARACTERS_QUOTED) });
}

/** Counts without keeping anything, so that a file is refused before parsing it could fill the memory. */
export function limitRows(text: string, sign: RegExp, most: number = MOST_ROWS): void {
  const search = new RegExp(sign, 'g');
  for (let count = 1; search.test(text); count++) {
    if (count > most) throw new UnreadableFile({ code: 'too-many-rows' });
  }
}
