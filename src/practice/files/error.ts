export const MOST_FILE_MB = 100;

/** Why a timer's file cannot be read. A place is a line of a table, or a path into JSON such as `session2[14]`. */
export type FileError =
  | { code: 'too-large' | 'unknown-format' | 'later-version' }
  | { code: 'bad-json'; offset: number | undefined }
  | { code: 'bad-entry'; path: string }
  | { code: 'bad-cell'; line: number; column: string; value: string }
  | { code: 'bad-quotes'; line: number };

/** Unwinds a reader to `readTimerFile`, which returns the error as data. */
export class UnreadableFile extends Error {
  constructor(readonly error: FileError) {
    super(error.code);
  }
}
