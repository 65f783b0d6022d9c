import type { Alphabet } from '../letters.ts';
import type { Scanner } from './scanner.ts';
import type { Item } from '../tree.ts';

const SPACE = 32;
const PRIME = 39;
const TWO = 50;

/**
 * Long texts are nearly all `R U2 F' `, so a run of such moves is read here in one tight loop, several times
 * faster than by the reader, which takes over at anything else. Gives the run's quarter turns, at most `room`.
 */
export function readPlainRun(scanner: Scanner, alphabet: Alphabet, items: Item[], room: number): number {
  const { text } = scanner;
  let start = scanner.at;
  let size = 0;
  while (start + 2 < text.length && size + 2 <= room) {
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
  scanner.at = start;
  return size;
}
