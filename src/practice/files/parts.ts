// Keeps every file that Cubist writes within the limits of its own import.
import type { Contents } from '../log/log.ts';
import type { Solve } from '../solve.ts';
import { MOST_FILE_MB, MOST_ROWS } from './error.ts';

/** A tenth is left for the sessions, drills and lessons. */
const PART_BYTES = 0.9 * MOST_FILE_MB * 1e6;
/** Each line is charged this, so that a part within the size is within the rows too. */
const LINE_BYTES = (MOST_FILE_MB * 1e6) / MOST_ROWS;
/** As JSON's `\u001f`. */
const MOST_CHARACTER_BYTES = 6;
const SPLIT_BYTES = 100;

/** One part, unless there are too many solves for one file. Imported in order, the parts give the whole. */
export function partsOf(contents: Contents): Contents[] {
  const parts: Solve[][] = [[]];
  let bytes = 0;
  for (const solve of contents.solves) {
    const size = mostBytesOf(solve);
    if (bytes + size > PART_BYTES) {
      parts.push([]);
      bytes = 0;
    }
    parts[parts.length - 1].push(solve);
    bytes += size;
  }
  return parts.map((solves) => ({ ...contents, solves }));
}

function mostBytesOf({ session, comment, scramble, moves, splits = [] }: Solve): number {
  const text = session + comment + scramble;
  return (
    LINE_BYTES * text.split('\n').length +
    MOST_CHARACTER_BYTES * text.length +
    SPLIT_BYTES * splits.length +
    moves.length
  );
}
