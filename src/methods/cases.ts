// Every case that has an algorithm to learn: the beginner's, and those of each set.
import type { Cube } from '../cube/cube.ts';
import type { Goal } from '../cube/goal.ts';
import type { Move } from '../cube/move.ts';
import { algorithmMoves, betweenAufs, cubeSolvedBy } from './algorithms.ts';
import { BEGINNER, BEGINNER_ALGORITHMS, type BeginnerName } from './beginner.ts';
import { TOP_EDGES } from './goals.ts';
import { DRILL_SETS, SET_NAMES, type SetGroup, type SetName, SETS } from './sets/all.ts';
import type { CaseData } from './types.ts';

/** A set that the person has made. Its cases are in `Course`, and not in `CASES`. */
export type OwnSetId = `own-${string}`;
/** What an own set's algorithms are meant to do. With `exact`, as for a commutator, no turn of the top comes before or after. */
export const AIMS = ['pair', 'edges', 'top', 'corners', 'cube', 'blocks', 'exact'] as const;
export type Aim = (typeof AIMS)[number];
export type CaseSet = 'beginner' | SetName | OwnSetId;
export const CASE_SETS: readonly CaseSet[] = ['beginner', ...SET_NAMES];
export type Group = (typeof BEGINNER_ALGORITHMS)[BeginnerName][0] | SetGroup | Place;
/** Where on the cube a case of a person's own set lies. */
export type Place = 'last-layer' | 'last-slot' | 'anywhere';

export interface Case extends CaseData {
  /** A beginner's algorithm is named by its id, which `text/` translates. */
  readonly name: string;
  readonly set: CaseSet;
  readonly group: Group;
  readonly from: Goal;
  readonly to: Goal;
  /** How many states its chance is counted among, where that is not all those between its goals. */
  readonly states?: number;
  /** What a case of a person's own set is for. */
  readonly aim?: Aim;
}

export interface ListedSet {
  readonly id: CaseSet;
  /** Only a person's own set has one. `text/` names the others. */
  readonly name?: string;
  readonly cases: readonly Case[];
}

export const CASES: readonly Case[] = [...beginnerCases(), ...SET_NAMES.flatMap(casesOfSet)];
export const DRILL_CASES: readonly Case[] = casesIn(...DRILL_SETS);

const CASES_BY_ID = new Map(CASES.map((each) => [each.id, each]));

function beginnerCases(): Case[] {
  return Object.entries(BEGINNER_ALGORITHMS).map(([id, [group, algorithm, states]]) => {
    const at = BEGINNER.findIndex(({ name }) => name === group);
    const goals = { from: BEGINNER[at - 1].goal, to: BEGINNER[at].goal };
    return { id, name: id, set: 'beginner', group, algorithms: [algorithm], states, ...goals };
  });
}

function casesOfSet(set: SetName): Case[] {
  const { from, to, cases } = SETS[set];
  return cases.map((each) => ({ name: each.id, ...each, group: each.group as Group, set, from, to }));
}

export function findCase(id: string): Case | undefined {
  return CASES_BY_ID.get(id);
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

export function isIntuitive({ set }: Case): boolean {
  return isSetName(set) && SETS[set].intuitive === true;
}

export function isSetName(set: CaseSet): set is SetName {
  return Object.hasOwn(SETS, set);
}

export function isDrillable(each: Case): boolean {
  return each.set !== 'beginner' && !isIntuitive(each);
}

/** Its algorithm twists and flips pieces, and need put none in its place. */
export function onlyOrients({ from, to }: Case): boolean {
  return to.solved.length === from.solved.length;
}

/** With the top edges still to solve, the top is lined up after them, and not after this case. */
export function endsWithAuf({ to }: Pick<Case, 'to'>): boolean {
  return TOP_EDGES.every(([first]) => to.solved.includes(first));
}

/** Such as `27` or `T`. */
export function idInSet({ id, name, aim }: Case): string {
  return aim ? name : id.slice(id.indexOf(' ') + 1);
}

/** Such as `OLL 27 (Sune)` or `PLL T (T-perm)`. */
export function idAndName({ id, name }: Case): string {
  return name.startsWith(id) ? name : `${id} (${name})`;
}

export function usualMoves({ algorithms }: CaseData): readonly Move[] {
  return algorithmMoves(algorithms[0]);
}

export function cubeOf(each: Case): Cube {
  return cubeSolvedBy(usualMoves(each), each.from);
}

/** The case as it can look, from every side and with any last turn of the top. */
export function anglesOf(each: Case): Cube[] {
  return betweenAufs(usualMoves(each)).map((moves) => cubeSolvedBy(moves, each.from));
}
