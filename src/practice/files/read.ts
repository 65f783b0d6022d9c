import { failure, type Result, success } from '../../cube/result.ts';
import type { TimerFile } from './format.ts';
import { FileDecoder } from './encoding.ts';
import { type FileError, MOST_FILE_MB, UnreadableFile } from './error.ts';
import { FORMATS } from './formats/all.ts';
import { type Source, sourceOf } from './source.ts';
import { firstCells } from './table.ts';

/**
 * Recognises the format by the content. One bad entry fails the whole file. Each session's solves are in the order in
 * which they count. The code page is for a file that is not Unicode.
 */
export function readTimerFile(bytes: Uint8Array, codePage = 'windows-1252'): Result<TimerFile, FileError> {
  if (bytes.length > MOST_FILE_MB * 1e6) return failure({ code: 'too-large' });
  const decoder = new FileDecoder(codePage);
  try {
    const source = sourceOf(decoder.decode(bytes));
    const format = FORMATS.find((each) => each.recognises(source));
    return format
      ? success({ ...format.read(source), codePage: decoder.usedCodePage })
      : failure(unknown(source));
  } catch (thrown) {
    if (thrown instanceof UnreadableFile) return failure(thrown.error);
    throw thrown;
  }
}

function unknown({ table }: Source): FileError {
  const columns = firstCells(table).filter((name) => name !== '');
  // Bytes that are not text have commas too, as has JSON behind other text.
  const isTable = columns.length > 1 && !/^\[?\{/.test(columns[0]) && !table.body.includes('\0');
  return isTable ? { code: 'unknown-table', columns } : { code: 'unknown-format' };
}
