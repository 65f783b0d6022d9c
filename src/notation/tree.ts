// The syntax tree. Each node knows its place in the text, and what lies between nodes is space, pauses and comments.
import { inverse, type Move } from '../cube/move.ts';
import type { Span } from './errors.ts';

export interface WrittenMove extends Move, Span {}

/** Items one after another. Its size, in quarter turns, is known without expanding it. */
export interface Run extends Span {
  readonly items: readonly Item[];
  readonly size: number;
}

/** A bracketed group. Its span includes its brackets and its repeat count. */
export interface Group extends Span {
  readonly kind: keyof typeof EXPANSIONS;
  readonly parts: readonly Run[];
  /** Negative for the inverse. */
  readonly times: number;
}

export type Item = WrittenMove | Group;

/** Something written between the moves: a comment, a command letter, a heading, or the note `// scramble`. */
export interface Mark extends Span {
  readonly kind: 'comment' | 'scramble' | 'quit' | 'scramble-heading' | 'solution-heading' | 'scramble-note';
}

/** The order in which each kind of group plays its parts. A small letter is the inverse. */
const EXPANSIONS = { plain: 'A', conjugate: 'ABa', commutator: 'ABab', slash: 'ABAAbA' };

export function isMove(item: Item): item is WrittenMove {
  return !('parts' in item);
}

export function sizeOf(item: Item): number {
  if (isMove(item)) return Math.abs(item.turns);
  return Math.abs(item.times) * expandedParts(item).reduce((sum, { run }) => sum + run.size, 0);
}

// Empty parts are left out: nested, they would double the walk at each level and add no move.
function expandedParts({ kind, parts }: Group): { run: Run; isInverse: boolean }[] {
  return Array.from(EXPANSIONS[kind], (letter) => {
    return { run: parts['AB'.indexOf(letter.toUpperCase())], isInverse: letter >= 'a' };
  }).filter(({ run }) => run.size > 0);
}

export function expand(items: readonly Item[]): readonly WrittenMove[] {
  return items.every(isMove) ? items : append(items, false, []);
}

function append(items: readonly Item[], backwards: boolean, moves: WrittenMove[]): WrittenMove[] {
  for (const item of backwards ? items.toReversed() : items) {
    if (isMove(item)) moves.push(backwards ? { ...item, ...inverse(item) } : item);
    else appendGroup(item, backwards !== item.times < 0, moves);
  }
  return moves;
}

function appendGroup(group: Group, backwards: boolean, moves: WrittenMove[]): void {
  const first = moves.length;
  const played = expandedParts(group);
  for (const { run, isInverse } of backwards ? played.toReversed() : played)
    append(run.items, backwards !== isInverse, moves);
  const copies = (moves.length - first) * (Math.abs(group.times) - 1);
  for (let copied = 0; copied < copies; copied++) moves.push(moves[first + copied]);
}
