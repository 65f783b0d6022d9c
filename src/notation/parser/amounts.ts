import type { TextCursor } from './cursor.ts';

const SUPERSCRIPT_PRIME = /⁻1/y;
// `(A) x2` is the rotation, and the 2 of `(A) x 2R` numbers a layer.
const REPEAT_SIGN =
  /(?:[ \t]*[*^][ \t]*|[xX]|[ \t]+[xX](?!2(?!\d))|[ \t]*[xX][ \t]+(?!\d+(?:-\d+)?[URFDLBurfdlb]))(?=\d)/y;

/** The signed count after a move: `2`, `'`, `2'`, `'2`, `+` or `-`. */
export function moveAmount(cursor: TextCursor): number {
  if (cursor.atSpace()) return 1;
  const start = cursor.at;
  if (cursor.peek() === '+' && /[a-z]/i.test(cursor.text.charAt(start + 1))) return 1;
  const hasSign = cursor.take('+') || cursor.take('-');
  if (!hasSign) return signedCount(cursor, false);
  if (!cursor.atSpace() && !cursor.atEnd()) cursor.fail('loose-sign', start);
  return cursor.text[start] === '-' ? -1 : 1;
}

/** The signed count after a group, where a multiplication sign may lead the number. */
export function groupAmount(cursor: TextCursor): number {
  return signedCount(cursor, true);
}

function signedCount(cursor: TextCursor, repeats: boolean): number {
  const primeFirst = takePrime(cursor);
  if (repeats) cursor.match(REPEAT_SIGN);
  const written = cursor.number();
  const primed = primeFirst || takePrime(cursor);
  const end = cursor.at;
  if (primed && takePrime(cursor)) cursor.fail('two-primes', end);
  const count = written < 0 ? 1 : written;
  return primed ? -count : count;
}

function takePrime(cursor: TextCursor): boolean {
  if (cursor.take("'") || cursor.take('i') || cursor.take('I')) return true;
  return cursor.code() > 127 && cursor.match(SUPERSCRIPT_PRIME) !== null;
}
