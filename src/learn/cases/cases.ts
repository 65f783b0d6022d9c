// Every case that has an algorithm to learn.
import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { invert, type Move } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import type { Stage } from '../../solve/lesson.ts';
import { algorithmMoves, TOP_TURNS } from '../position.ts';
import { coloursFor } from '../stages.ts';
import { BEGINNER, F2L, OLL, PLL } from './algorithms.ts';

export const CASE_SETS = ['beginner', 'f2l', 'oll', 'pll'] as const;
export type CaseSet = (typeof CASE_SETS)[number];
export type BeginnerName = keyof typeof BEGINNER;
export type Group =
  | (typeof BEGINNER)[BeginnerName][0]
  | keyof typeof F2L
  | (typeof OLL)[number][0]
  | (typeof PLL)[keyof typeof PLL][0];

export interface Case {
  /** Such as `sune`, `F2L 4`, `OLL 27` or `PLL T`. Stored records use it. */
  readonly id: string;
  /** A beginner's algorithm is named by its id, which `text/` translates. */
  readonly name: string;
  readonly set: CaseSet;
  /** The stage that its algorithm finishes. */
  readonly stage: Stage;
  readonly group: Group;
  readonly algorithm: string;
}

const PAIR_CASES = Object.entries(F2L).flatMap(([group, algorithms]) =>
  algorithms.map((algorithm) => ({ group: group as Group, algorithm })),
);

export const CASES: readonly Case[] = [
  ...Object.entries(BEGINNER).map(([id, [stage, algorithm]]): Case => {
    return { id, name: id, set: 'beginner', stage, group: stage, algorithm };
  }),
  ...PAIR_CASES.map((pair, at): Case => {
    return { id: `F2L ${at + 1}`, name: `F2L ${at + 1}`, set: 'f2l', stage: 'f2l', ...pair };
  }),
  ...OLL.map(([group, algorithm, nickname = group], at): Case => {
    const id = `OLL ${at + 1}`;
    return { id, name: `${id} (${nickname})`, set: 'oll', stage: 'oll', group, algorithm };
  }),
  ...Object.entries(PLL).map(([letter, [group, algorithm]]): Case => {
    return { id: `PLL ${letter}`, name: `${letter}-perm`, set: 'pll', stage: 'pll', group, algorithm };
  }),
];

/** How many ways there are for what a stage looks at to lie. For corners and middle edges, it is one on top. */
const STATES: Partial<Record<Stage, number>> = {
  corners: 4 * 3,
  middle: 4 * 2,
  'top-cross': 2 ** 3,
  'top-face': 3 ** 3,
  'top-corners': 24,
  'top-edges': 4 * 12,
  f2l: 15 * 10,
  oll: 2 ** 3 * 3 ** 3,
  pll: 24 * 12,
};

export function findCase(id: string): Case | undefined {
  return CASES.find((each) => each.id === id);
}

/** For an id that is part of the program, where a wrong one is a bug. */
export function caseOf(id: string): Case {
  const found = findCase(id);
  if (!found) throw new RangeError(`There is no case ${id}`);
  return found;
}

export function casesIn(...sets: CaseSet[]): Case[] {
  return CASES.filter(({ set }) => sets.includes(set));
}

/** The cube that some moves solve, with its centres at home. */
export function cubeSolvedBy(moves: readonly Move[]): Cube {
  return byCentres(apply(SOLVED, invert(moves)));
}

export function cubeOf({ algorithm }: Case): Cube {
  return cubeSolvedBy(algorithmMoves(algorithm));
}

/** The chance of meeting a case, as a fraction in its lowest terms. */
export function probabilityOf({ stage, algorithm }: Case): [number, number] {
  const looks = TOP_TURNS.flatMap((before) =>
    TOP_TURNS.map((after) => {
      const cube = cubeSolvedBy([...before, ...algorithmMoves(algorithm), ...after]);
      return coloursFor(stage, cube, SCHEMES.wca).join();
    }),
  );
  const ways = new Set(looks).size;
  const states = STATES[stage] ?? ways;
  const divisor = greatestDivisor(ways, states);
  return [ways / divisor, states / divisor];
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
