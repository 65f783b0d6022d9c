// Lists each set's cases from its two goals, and gives each case its easiest algorithms, known or found.
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { byGoal, isMet } from '../../src/cube/goal.ts';
import { AUFS, invert, mirrored, shortest } from '../../src/cube/move.ts';
import { range } from '../../src/cube/numbers.ts';
import { renumbered } from '../../src/cube/orientation.ts';
import { parity, putPiece, turnsOf } from '../../src/cube/pieces.ts';
import { cubeSolvedBy } from '../../src/methods/algorithms.ts';
import { TOP_CORNERS, TOP_EDGES } from '../../src/methods/goals.ts';
import { recognise, stateOf, watchedBetween } from '../../src/methods/recognition.ts';
import { SETS } from '../../src/methods/sets/all.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { difficultyOf } from '../../src/solve/find/ease.ts';
import { layersNamed } from '../../src/solve/find/layers.ts';
import { findNow } from '../../src/solve/find/run.ts';
import { TableStore } from '../../src/solve/find/tables.ts';
import { targetOf } from '../../src/solve/find/target.ts';
import { KNOWN } from './known.js';

/** For each set: the layers to search in, with the longest algorithm in each; and whether it has oriented corners too. */
const RECIPES = {
  coll: { lengths: { RU: 15, RUF: 13, RUD: 14, RUL: 12, RUFr: 10 } },
  cmll: { lengths: { RU: 15, RUF: 11, RUD: 12, RUL: 10, RUFr: 9 }, withOriented: true },
  zbll: { lengths: { RU: 19, RUF: 15, RUD: 16, RUL: 14, RUFr: 11 } },
};
export const NAMES = Object.keys(RECIPES);

/** By the OLL case that the corners make. */
const GROUPS = {
  O: undefined,
  T: 'OLL 24',
  U: 'OLL 23',
  L: 'OLL 25',
  H: 'OLL 21',
  Pi: 'OLL 22',
  S: 'OLL 27',
  AS: 'OLL 26',
};
/** What a known algorithm gains on the scale of difficulty, and what its mirror or inverse does. */
const KNOWN_BONUS = 4;
const RELATIVE_BONUS = 2;
/** An algorithm that is this much harder than the best is no use as another choice. */
const MOST_HARDER = 6;
const MOST_ALGORITHMS = 3;

const store = new TableStore(2 ** 29);

function orders(items) {
  return items.length < 2
    ? [items]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

/** Every last layer whose edges are oriented. */
function lastLayers() {
  const twists = range(27).map((number) => [number % 3, Math.floor(number / 3) % 3, Math.floor(number / 9)]);
  return orders(range(4)).flatMap((corners) =>
    orders(range(4))
      .filter((edges) => parity(edges) === parity(corners))
      .flatMap((edges) =>
        twists.map((twist) =>
          lastLayer(corners, edges, [...twist, (6 - twist[0] - twist[1] - twist[2]) % 3]),
        ),
      ),
  );
}

function lastLayer(corners, edges, twists) {
  const cube = Uint8Array.from(SOLVED);
  TOP_CORNERS.forEach((slot, at) => putPiece(cube, slot, turnsOf(TOP_CORNERS[corners[at]])[twists[at]]));
  TOP_EDGES.forEach((slot, at) => putPiece(cube, slot, TOP_EDGES[edges[at]]));
  return cube;
}

/** The same for all cubes that differ only by turns of the top before and after. */
function keyOf({ from, to }, cube) {
  const watched = watchedBetween(from, to);
  const turned = AUFS.flatMap((after) =>
    AUFS.map((before) => apply(renumbered(cube, apply(SOLVED, after)), before)),
  );
  return turned.map((each) => stateOf(watched, each)).reduce((least, key) => (key < least ? key : least));
}

/** In an order that follows from the pieces alone, so ids never change. Cases with the same corners stand together. */
function casesOf(set) {
  const byKey = new Map(lastLayers().map((cube) => [keyOf(set, cube), cube]));
  byKey.delete(keyOf(set, SOLVED));
  const cases = [...byKey].map(([key, cube]) => ({ key, cube, order: keyOf(SETS.coll, cube) + key }));
  return cases.sort((a, b) => (a.order < b.order ? -1 : 1));
}

function knownAlgorithms(set) {
  const candidates = KNOWN.map(movesOf).flatMap((moves) => [
    { moves, bonus: KNOWN_BONUS },
    { moves: invert(moves), bonus: RELATIVE_BONUS },
    ...[moves, invert(moves)].map((each) => ({ moves: each.map(mirrored), bonus: RELATIVE_BONUS })),
  ]);
  return candidates
    .map((each) => ({ ...each, cube: cubeSolvedBy(each.moves, set.from) }))
    .filter(({ cube }) => isMet(set.from, cube))
    .map((each) => ({ ...each, key: keyOf(set, byGoal(set.from, each.cube)) }));
}

/** The dozen shortest in each set of layers. */
function foundAlgorithms(cube, goals, lengths) {
  return Object.entries(lengths).flatMap(([letters, longest]) => {
    const query = {
      cube,
      target: targetOf(goals),
      layers: layersNamed(letters),
      auf: true,
      count: 12,
      maxLength: longest,
    };
    const found = findNow(query, store);
    return found.ok ? found.value.solutions.map(({ moves }) => ({ moves, bonus: 0 })) : [];
  });
}

function bestOf(candidates) {
  const scored = candidates.map(({ moves, bonus }) => ({
    text: format(moves.map(shortest)).replace(/([RLF])w/g, (_, face) => face.toLowerCase()),
    score: difficultyOf(moves) - bonus,
    isPlain: moves.every(
      (move, at) =>
        at === 0 || move.axis !== 0 || moves[at - 1].axis !== 0 || (move.layers & moves[at - 1].layers) === 0,
    ),
  }));
  const sorted = scored
    .filter(({ isPlain }) => isPlain)
    .sort((a, b) => a.score - b.score || (a.text < b.text ? -1 : 1));
  const good = sorted.filter(({ score }) => score <= sorted[0].score + MOST_HARDER);
  return [...new Set(good.map(({ text }) => text))].slice(0, MOST_ALGORITHMS);
}

/** For each group, each case's algorithms. */
export function makeSet(name) {
  const [set, { lengths, withOriented }] = [SETS[name], RECIPES[name]];
  const [cases, known, goals] = [casesOf(set), knownAlgorithms(set), [set.to]];
  const longer = Object.fromEntries(
    Object.entries(lengths).map(([letters, length]) => [letters, length + 1]),
  );
  const algorithmsFor = ({ key, cube }) => {
    const found = [...known.filter((each) => each.key === key), ...foundAlgorithms(cube, goals, lengths)];
    return bestOf(
      found.length >= MOST_ALGORITHMS ? found : [...found, ...foundAlgorithms(cube, goals, longer)],
    );
  };
  const groups = Object.entries(GROUPS).filter(([, id]) => id || withOriented);
  return Object.fromEntries(
    groups.map(([group, id]) => [
      group,
      cases.filter(({ cube }) => recognise('oll', cube)?.found.id === id).map(algorithmsFor),
    ]),
  );
}
