import { failure, type Result, success } from '../../cube/result.ts';
import { encodingOf } from '../../notation/encoding.ts';
import type { Contents } from '../archive.ts';
import { UnreadableFile, type FileError } from './error.ts';
import { readJson } from './json-files.ts';
import { readTableFile } from './table-files.ts';

export interface Found extends Contents {
  readonly format: 'Cubist' | 'csTimer' | 'CSV' | 'Twisty Timer';
  /** How many solves were left out, being of other puzzles. */
  readonly otherPuzzles: number;
  /** Nothing told day from month, and the month was taken to be first. */
  readonly guessedDates?: boolean;
  /** The file names no session, so its one session is called after the format. */
  readonly unnamed?: boolean;
  /** The format has no penalties, so a solve without one may have had one. */
  readonly lacksPenalties?: boolean;
}

/** Recognises the format by the content. One bad entry fails the whole file. */
export function readTimerFile(bytes: Uint8Array): Result<Found, FileError> {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  try {
    return success(/^\s*\{/.test(text) ? readJson(text.trim()) : readTableFile(text));
  } catch (thrown) {
    if (thrown instanceof UnreadableFile) return failure(thrown.error);
    throw thrown;
  }
}
