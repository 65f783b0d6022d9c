// Finding solves in a session.
import { formatSingle } from '../posted.ts';
import { resultOf } from '../solve.ts';
import type { StoredSolve } from './log.ts';

/** `number` is its place in the session, from 1. */
export interface NumberedSolve {
  readonly solve: StoredSolve;
  readonly number: number;
}

type Compare = (a: NumberedSolve, b: NumberedSolve) => number;

const ORDERS = {
  newest: (a, b) => b.number - a.number,
  oldest: (a, b) => a.number - b.number,
  fastest: (a, b) => byAssistance(a, b) || resultOf(a.solve) - resultOf(b.solve) || 0,
  slowest: (a, b) => byAssistance(a, b) || resultOf(b.solve) - resultOf(a.solve) || 0,
} satisfies Record<string, Compare>;
export type SolveOrder = keyof typeof ORDERS;

export function numbered(solves: readonly StoredSolve[]): NumberedSolve[] {
  return solves.map((solve, at) => ({ solve, number: at + 1 }));
}

export function sorted(solves: readonly NumberedSolve[], order: SolveOrder): NumberedSolve[] {
  return solves.toSorted(ORDERS[order]);
}

/** By the start of a time, a date or a scramble, by `#` and a number, by `+`, or by part of a comment. */
export function matching(solves: readonly NumberedSolve[], query: string): readonly NumberedSolve[] {
  const typed = query.normalize('NFKC').trim().toLowerCase();
  if (!typed) return solves;
  const isFound = testFor(typed);
  return solves.filter((each) => each.solve.comment.toLowerCase().includes(typed) || isFound(each));
}

function testFor(typed: string): (each: NumberedSolve) => boolean {
  if (/^#\d+$/.test(typed)) return ({ number }) => number === Number(typed.slice(1));
  if (/^\+2?$/.test(typed)) return ({ solve }) => solve.penalty > 0;
  if (/^\d{4}(-[\d-]*)?$/.test(typed)) return ({ solve }) => solve.at > 0 && dayOf(solve).startsWith(typed);
  const time = typed.replace(',', '.').toUpperCase();
  if (/^(\d|DNF)/.test(time)) return ({ solve }) => formatSingle(solve).startsWith(time);
  return ({ solve }) => solve.scramble.slice(0, typed.length).toLowerCase() === typed;
}

/** In local time, as the list shows it. */
function dayOf({ at }: StoredSolve): string {
  const date = new Date(at);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** An assisted solve counts in no figure, so it ranks last. */
function byAssistance(a: NumberedSolve, b: NumberedSolve): number {
  return Number(a.solve.assisted) - Number(b.solve.assisted);
}
