// What a pasted algorithm solves: where on the cube it works, and so its goals.

import { type Goal, goalOf, isMet } from '../../cube/goal.ts';
import { AUFS, type Move } from '../../cube/move.ts';
import { CORNERS, EDGES, movedIn } from '../../cube/pieces.ts';
import { betweenAufs, cubeSolvedBy } from '../../methods/algorithms.ts';
import type { Aim, Case, ListedSet, Place } from '../../methods/cases.ts';
import {
  ALL_BUT_TOP_EDGES,
  BLOCKS_AND_CORNERS,
  BOTH_BLOCKS,
  CENTRES,
  CROSS,
  PAIRS,
  SOLVED_CUBE,
  TOP_CROSS,
  TOP_FACE,
  TWO_LAYERS,
} from '../../methods/goals.ts';
import { stateOf, watchedBetween } from '../../methods/recognition.ts';
import { movesOf, parse } from '../../notation/parse.ts';
import type { OwnSet } from './record.ts';

const PIECES = [...CORNERS, ...EDGES];
const ALL_BUT_A_SLOT = PAIRS.map((open) =>
  goalOf({ solved: PAIRS.filter((pair) => pair !== open).flat() }, CROSS),
);
const GOALS: Record<Aim, Goal> = {
  pair: TWO_LAYERS,
  edges: TOP_CROSS,
  top: TOP_FACE,
  corners: ALL_BUT_TOP_EDGES,
  cube: SOLVED_CUBE,
  blocks: BLOCKS_AND_CORNERS,
  exact: SOLVED_CUBE,
};
/** A sheet may list a few cases twice. */
const SHARE_TOLD_APART = 0.9;
/** A sheet for the corners often lists their two swaps as well. */
const SHARE_ORIENTED = 0.1;

type Goals = Pick<Case, 'from' | 'to'> & { readonly group: Place; readonly aim: Aim };

/** Moves that do not fit the aim are taken for exactly what they do. */
function goalsOf(moves: readonly Move[], aim: Aim): Goals {
  const cube = cubeSolvedBy(moves);
  const starts = aim === 'blocks' ? [BOTH_BLOCKS] : [TWO_LAYERS, ...ALL_BUT_A_SLOT];
  const from = aim === 'exact' ? undefined : starts.find((goal) => isMet(goal, cube));
  if (!from) {
    const moved = movedIn(cube);
    const kept = goalOf({ solved: PIECES.filter((piece) => !moved.includes(piece)) }, CENTRES);
    return { from: kept, to: SOLVED_CUBE, group: 'anywhere', aim: 'exact' };
  }
  const group = ALL_BUT_A_SLOT.includes(from) ? 'last-slot' : 'last-layer';
  const isDone = AUFS.some((auf) => isMet(GOALS[aim], cubeSolvedBy([...auf, ...moves])));
  return isDone && aim !== 'cube'
    ? goalsOf(moves, aim === 'blocks' ? 'exact' : 'cube')
    : { from, to: GOALS[aim], group, aim };
}

/** A text that two algorithms share if they solve the same case. */
export function caseKey(moves: readonly Move[], aim: Aim): string {
  const { from, to, group } = goalsOf(moves, aim);
  if (group === 'anywhere') return Array.from(cubeSolvedBy(moves)).join();
  const watched = watchedBetween(from, to);
  const cubes = betweenAufs(moves).map((each) => cubeSolvedBy(each));
  return cubes.map((cube) => stateOf(watched, cube)).sort()[0];
}

/** The least that the algorithms can be meant to do, if they are for different cases. */
export function likelyAim(algorithms: readonly (readonly Move[])[], hasBrackets: boolean): Aim {
  const cubes = algorithms.map((moves) => cubeSolvedBy(moves));
  const places = algorithms.map((moves) => goalsOf(moves, 'cube').group);
  const isMostly = (place: Place): boolean =>
    2 * places.filter((each) => each === place).length > places.length;
  const areCycles = cubes.every((cube) => movedIn(cube).length <= 3);
  if (areCycles && (hasBrackets || places.some((place) => place !== 'last-layer'))) return 'exact';
  if (places.includes('anywhere') && fits(algorithms, 'blocks')) return 'blocks';
  if (isMostly('anywhere')) return 'exact';
  const onTop = algorithms.filter((_, at) => places[at] !== 'anywhere');
  if (isMostly('last-slot')) return leastAim(onTop, onTop.length > 1 ? ['pair', 'edges', 'top'] : ['top']);
  const oriented = cubes.filter((cube) => isMet(TOP_FACE, cube)).length;
  if (oriented === 0) return leastAim(onTop, ['top', 'corners']);
  return oriented > SHARE_ORIENTED * cubes.length ? 'cube' : leastAim(onTop, ['corners']);
}

function fits(algorithms: readonly (readonly Move[])[], aim: Aim): boolean {
  return algorithms.every((moves) => goalsOf(moves, aim).aim === aim);
}

function leastAim(algorithms: readonly (readonly Move[])[], aims: readonly Aim[]): Aim {
  const countFor = (aim: Aim): number => new Set(algorithms.map((moves) => caseKey(moves, aim))).size;
  const enough = SHARE_TOLD_APART * countFor('cube');
  return aims.find((aim) => countFor(aim) >= enough) ?? 'cube';
}

/** What is stored is read again, since a backup may hold anything. */
export function listedSet({ id: set, name: title, aim, cases }: OwnSet): ListedSet {
  const listed = cases.flatMap(({ number, name, algorithms: written }): Case[] => {
    const algorithms = written.filter((text) => parse(text).ok);
    if (algorithms.length === 0) return [];
    const goals = goalsOf(movesOf(algorithms[0]), aim);
    return [{ id: `${set} ${number}`, name: name || `${title} ${number}`, set, algorithms, ...goals }];
  });
  return { id: set, name: title, cases: listed };
}
