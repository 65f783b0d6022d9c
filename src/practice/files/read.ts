import { failure, type Result, success } from '../../cube/result.ts';
import type { Incoming } from '../book/import.ts';
import { type FileError, UnreadableFile } from './error.ts';
import { FORMATS } from './formats/all.ts';
import { type Source, sourceOf } from './source.ts';
import { firstCells } from './table.ts';

export interface Found extends Incoming {
  /** The name of the timer that wrote the file. */
  readonly format: string;
  /** How many solves were left out, being of other puzzles. */
  readonly otherPuzzles: number;
  /** Nothing told day from month, and the month was taken to be first. */
  readonly guessedDates?: boolean;
  /** The file names no session, so its one session is called after the format. */
  readonly unnamed?: boolean;
}

/**
 * Recognises the format by the content. One bad entry fails the whole file. Each session's solves are in the order in
 * which they count.
 */
export function readTimerFile(bytes: Uint8Array): Result<Found, FileError> {
  try {
    const source = sourceOf(bytes);
    const format = FORMATS.find((each) => each.recognises(source));
    return format ? success(format.read(source)) : failure(unknown(source));
  } catch (thrown) {
    if (thrown instanceof UnreadableFile) return failure(thrown.error);
    throw thrown;
  }
}

function unknown({ table }: Source): FileError {
  const columns = firstCells(table).filter((name) => name !== '');
  // Bytes that are not text have commas too, as has JSON behind other text.
  const isTable = columns.length > 1 && !columns[0].startsWith('{') && !table.body.includes('\0');
  return isTable ? { code: 'unknown-table', columns } : { code: 'unknown-format' };
}
