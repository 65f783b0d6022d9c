// In a fewest-moves write-up, moves in round brackets are made on the inverse of the scramble.
import { apply, type Cube, isSolved } from '../../cube/cube.ts';
import { inverse } from '../../cube/move.ts';
import type { Syntax } from '../parse.ts';
import { expand, isMove, type Item, type WrittenMove } from '../tree.ts';

const FEWEST_MOVES_WORDS =
  /\b(niss|inverse|premoves?|skeleton|insertions?|fmc|dr|htr|rzp|[23]x2x[23]|\d[ce]\d?[ce]?)\b|\(\d+(-\d+)?\/\d+\)/i;

export function isOnInverse({ text }: Syntax, item: Item): boolean {
  return !isMove(item) && item.times === 1 && '(（'.includes(text[item.start]);
}

/** The moves on the normal scramble, and then those on the inverse, backwards. */
export function nissMoves(syntax: Syntax): WrittenMove[] {
  const { items } = syntax.run;
  const onInverse = expand(items.filter((item) => isOnInverse(syntax, item)));
  const backwards = onInverse.map((move) => ({ ...move, ...inverse(move) })).reverse();
  return expand(items.filter((item) => !isOnInverse(syntax, item))).concat(backwards);
}

/** By what solves the cube or, where neither reading does, by the words of its comments. */
export function looksLikeNiss(syntax: Syntax, start: Cube): boolean {
  const { text, run, marks } = syntax;

  if (isSolved(apply(start, expand(run.items)))) return false;
  if (!isSolved(start) && isSolved(apply(start, nissMoves(syntax)))) return true;
  return marks.some((mark) => FEWEST_MOVES_WORDS.test(text.slice(mark.start, mark.end)));
}
