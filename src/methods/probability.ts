// The chance of meeting a case, counted from its two goals.
import { type Goal, isInGoal, isMet } from '../cube/goal.ts';
import { range } from '../cube/numbers.ts';
import { CORNERS, EDGES, type Slot } from '../cube/pieces.ts';
import { anglesOf, type Case } from './cases.ts';
import { stateOf, watchedBetween } from './recognition.ts';

/** As a fraction in its lowest terms. */
export function probabilityOf(each: Case): [number, number] {
  const { from, to, states = statesBetween(from, to) } = each;
  const watched = watchedBetween(from, to);
  const cubes = anglesOf(each).filter((cube) => isMet(from, cube));
  const ways = new Set(cubes.map((cube) => stateOf(watched, cube))).size;
  const divisor = greatestDivisor(ways, states);
  return [ways / divisor, states / divisor];
}

/** How many ways the pieces that the later goal asks for can lie, on a cube that meets the earlier. */
export function statesBetween(from: Goal, to: Goal): number {
  const kinds = [CORNERS, EDGES];
  // With no two pieces of a kind left over to swap, parity rules out half of the orders.
  const hasParity =
    kinds.every((slots) => unsolvedIn(to, slots) < 2) && kinds.some((slots) => unsolvedIn(from, slots) > 1);
  const counts = kinds.map((slots) => placings(from, to, slots) * turnings(from, to, slots));
  return product(counts) / (hasParity ? 2 : 1);
}

/** Each piece to be solved is in some open slot. Those to be oriented fill others, in no order. */
function placings(from: Goal, to: Goal, slots: readonly Slot[]): number {
  const open = unsolvedIn(from, slots);
  const solved = open - unsolvedIn(to, slots);
  const oriented = slots.filter(([first]) => to.oriented.includes(first) && !isInGoal(from, first)).length;
  return arrangements(open, solved + oriented) / arrangements(oriented, oriented);
}

/** The twist or flip of the last piece of a kind follows from the others'. */
function turnings(from: Goal, to: Goal, slots: readonly Slot[]): number {
  const free = slots.filter(([first]) => !isInGoal(from, first));
  const asked = free.filter(([first]) => isInGoal(to, first)).length;
  return slots[0].length ** Math.min(asked, Math.max(0, free.length - 1));
}

function unsolvedIn({ solved }: Goal, slots: readonly Slot[]): number {
  return slots.filter(([first]) => !solved.includes(first)).length;
}

function arrangements(slots: number, pieces: number): number {
  return product(range(pieces).map((taken) => slots - taken));
}

function product(values: readonly number[]): number {
  return values.reduce((total, value) => total * value, 1);
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
