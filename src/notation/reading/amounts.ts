import type { Scanner } from './scanner.ts';

const SUPERSCRIPT_PRIME = /⁻1/y;
// `(A) x2` is the rotation, and the 2 of `(A) x 2R` numbers a layer.
const REPEAT_SIGN =
  /(?:[ \t]*[*^][ \t]*|[xX]|[ \t]+[xX](?!2(?!\d))|[ \t]*[xX][ \t]+(?!\d+(?:-\d+)?[URFDLBurfdlb]))(?=\d)/y;

/** The signed count after a move: `2`, `'`, `2'`, `'2`, `+` or `-`. */
export function moveAmount(scanner: Scanner): number {
  if (scanner.atSpace()) return 1;
  const start = scanner.at;
  const hasSign = scanner.take('+') || scanner.take('-');
  if (!hasSign) return signedCount(scanner, false);
  if (!scanner.atSpace() && !scanner.atEnd()) scanner.refuse('loose-sign', start);
  return scanner.text[start] === '-' ? -1 : 1;
}

/** The signed count after a group, where a multiplication sign may lead the number. */
export function groupAmount(scanner: Scanner): number {
  return signedCount(scanner, true);
}

function signedCount(scanner: Scanner, repeats: boolean): number {
  const primeFirst = takePrime(scanner);
  if (repeats) scanner.match(REPEAT_SIGN);
  const written = scanner.number();
  const primed = primeFirst || takePrime(scanner);
  const end = scanner.at;
  if (primed && takePrime(scanner)) scanner.refuse('two-primes', end);
  const count = written < 0 ? 1 : written;
  return primed ? -count : count;
}

function takePrime(scanner: Scanner): boolean {
  if (scanner.take("'") || scanner.take('i') || scanner.take('I')) return true;
  return scanner.code() > 127 && scanner.match(SUPERSCRIPT_PRIME) !== null;
}
