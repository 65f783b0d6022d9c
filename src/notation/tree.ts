import { inverse, type Move } from '../cube/move.ts';
import type { Span } from './errors.ts';

export interface WrittenMove extends Move, Span {}

/** Moves as written, not yet expanded. Its size, in quarter turns, is known without expanding it. */
export interface Group {
  readonly items: readonly Item[];
  /** Negative for the inverse. */
  readonly times: number;
  readonly size: number;
}

export type Item = WrittenMove | Group;

export function sizeOf(item: Item): number {
  return isMove(item) ? Math.abs(item.turns) : item.size;
}

export function repeated(group: Group, times: number): Group {
  return { items: [group], times, size: group.size * Math.abs(times) };
}

export function conjugate(a: Group, b: Group): Group {
  return joined([a, b, repeated(a, -1)]);
}

export function commutator(a: Group, b: Group): Group {
  return joined([a, b, repeated(a, -1), repeated(b, -1)]);
}

// Empty parts are left out: nested, they would double the walk at each level and add no move.
function joined(parts: readonly Group[]): Group {
  const items = parts.filter((part) => part.size > 0);
  return { items, times: 1, size: items.reduce((sum, part) => sum + part.size, 0) };
}

export function expand(whole: Group): readonly WrittenMove[] {
  const { items, times } = whole;
  return times === 1 && items.every(isMove) ? items : append(whole, false, []);
}

function isMove(item: Item): item is WrittenMove {
  return !('items' in item);
}

function append(group: Group, backwards: boolean, moves: WrittenMove[]): WrittenMove[] {
  const inverted = group.times < 0 ? !backwards : backwards;
  const first = moves.length;
  for (const item of inverted ? group.items.toReversed() : group.items) {
    if (!isMove(item)) append(item, inverted, moves);
    else moves.push(inverted ? { ...item, ...inverse(item) } : item);
  }
  const copies = (moves.length - first) * (Math.abs(group.times) - 1);
  for (let copied = 0; copied < copies; copied++) moves.push(moves[first + copied]);
  return moves;
}
