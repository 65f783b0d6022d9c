import type { Alphabet } from '../letters.ts';
import type { TextCursor } from './cursor.ts';
import type { Item } from '../tree.ts';

const SPACE = 32;
const PRIME = 39;
const TWO = 50;

/**
 * A fast path for runs of simple moves such as `R U2 F'`, which make up most long texts. It stops at anything
 * else, and returns the quarter turns that it read, at most `limit`.
 */
export function readPlainRun(cursor: TextCursor, alphabet: Alphabet, items: Item[], limit: number): number {
  const { text } = cursor;
  let start = cursor.at;
  let size = 0;
  while (start + 2 < text.length && size + 2 <= limit) {
    const letter = alphabet[Math.min(text.charCodeAt(start), 127)];
    const half = +(text.charCodeAt(start + 1) === TWO);
    const prime = +(text.charCodeAt(start + 1) === PRIME);
    const end = start + 1 + half + prime;
    if (letter === undefined || !letter.isFace || text.charCodeAt(end) !== SPACE) break;
    const turns = letter.turns * (1 + half - 2 * prime);
    items.push({ axis: letter.axis, layers: letter.layers, turns, start, end });
    size += 1 + half;
    start = end + 1;
  }
  cursor.at = start;
  return size;
}
