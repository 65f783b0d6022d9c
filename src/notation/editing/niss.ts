// In a fewest-moves write-up, moves in round brackets are made on the inverse of the scramble.
import { apply, type Cube, isSolved } from '../../cube/cube.ts';

import type { Span } from '../errors.ts';
import { blanked, readDraft } from './draft.ts';
import { expandText, invertText } from './rewrite.ts';
import type { Syntax } from '../parse.ts';
import { expand, isMove, type Item, type WrittenMove } from '../tree.ts';

const FEWEST_MOVES_WORDS =
  /\b(niss|on (the )?inverse|premoves?|skeleton|fmc|dr|htr|rzp|\d[ce]\d?[ce]?)\b|\(\d+(-\d+)?\/\d+\)/i;

export function isOnInverse({ text }: Syntax, item: Item): boolean {
  return !isMove(item) && item.times === 1 && '(（'.includes(text[item.start]);
}

/** The moves on the normal scramble, and then those on the inverse, backwards. */
export function nissMoves(syntax: Syntax): WrittenMove[] {
  const { items } = syntax.run;
  const onInverse = expand(items.filter((item) => isOnInverse(syntax, item)));
  const backwards = onInverse.map((move) => ({ ...move, turns: -move.turns })).reverse();
  return expand(items.filter((item) => !isOnInverse(syntax, item))).concat(backwards);
}

/** The same solution as plain text. A line that is all on the inverse takes its comment along to the end. */
export function withoutNiss(syntax: Syntax): string {
  const { text, dialect, run, marks } = syntax;
  const isInverseLine = ({ start }: Span): boolean => {
    const onLine = run.items.filter(({ end }) => end <= start && !text.slice(end, start).includes('\n'));
    return onLine.length > 0 && onLine.every((item) => isOnInverse(syntax, item));
  };
  const inverse = new Set([
    ...run.items.filter((item) => isOnInverse(syntax, item)),
    ...marks.filter(isInverseLine),
  ]);
  const normal = [...run.items, ...marks].filter((node) => !inverse.has(node));
  const flat = (part: string): Syntax =>
    readDraft(expandText(readDraft(part, dialect).syntax), dialect).syntax;
  const lines = `${flat(blanked(text, [...inverse])).text}\n${invertText(flat(blanked(text, normal)))}`;
  return lines.replace(/\n+/g, '\n').trim();
}

/** By what solves the cube or, where neither reading does, by the words of its comments. */
export function looksLikeNiss(syntax: Syntax, start: Cube): boolean {
  const { text, run, marks } = syntax;

  if (isSolved(apply(start, expand(run.items)))) return false;
  if (!isSolved(start) && isSolved(apply(start, nissMoves(syntax)))) return true;
  return marks.some((mark) => FEWEST_MOVES_WORDS.test(text.slice(mark.start, mark.end)));
}
