// The sets against cubing.js, which alone says here what an algorithm does.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { mean } from '../../src/cube/numbers.ts';
import { casesIn } from '../../src/methods/cases.ts';
import { casesOn } from '../../src/methods/recognition.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { pick, seededRandom } from '../../src/solve/random.ts';
import { goalTest, labelsAfter, turned } from '../support/goal-oracle.js';

const AUFS = ['', 'U', 'U2', "U'"];
const AUF_LABELS = AUFS.map(labelsAfter);
const SOLVED_LABELS = AUF_LABELS[0];
const TOP_CORNERS = [0, 2, 6, 8];
const TOP_EDGES = [1, 3, 5, 7];
const hasTopEdges = (labels) => TOP_EDGES.every((place) => labels[place] < 9);
const [hasTwoLayers, hasBlocks] = ['f2l', 'second-block'].map((goal) => goalTest(goal, SOLVED_LABELS));
const hasTopCross = (labels) => hasTwoLayers(labels) && hasTopEdges(labels);

/** What each set begins from, and the places by which its cases differ. */
const RULES = {
  coll: [hasTopCross, TOP_CORNERS],
  cmll: [hasBlocks, TOP_CORNERS],
  zbll: [hasTopCross, [...TOP_CORNERS, ...TOP_EDGES]],
};

/** The same from every angle, and whatever turn of the top is left at the end. */
function keyOf(labels, places) {
  const views = AUF_LABELS.flatMap((after) =>
    AUF_LABELS.map((before) => turned(turned(after, labels), before)),
  );
  return views.map((view) => places.map((place) => view[place]).join()).reduce((a, b) => (a < b ? a : b));
}

const keysOf = (set) =>
  new Map(
    casesIn(set).map(({ id, algorithms }) => [keyOf(labelsAfter(`(${algorithms[0]})'`), RULES[set][1]), id]),
  );

test.each([
  ['coll', { T: 6, U: 6, L: 6, H: 4, Pi: 6, S: 6, AS: 6 }, '715634f07df1'],
  ['cmll', { O: 2, T: 6, U: 6, L: 6, H: 4, Pi: 6, S: 6, AS: 6 }, '857cb73ab079'],
  ['zbll', { T: 72, U: 72, L: 72, H: 40, Pi: 72, S: 72, AS: 72 }, 'daa7b6ca77fa'],
])(
  '%s has its known cases under ids that never change, and each algorithm solves its own',
  (set, groups, digest) => {
    const [isReady, places] = RULES[set];
    const [cases, ids] = [casesIn(set), keysOf(set)];
    const counts = Object.keys(groups).map((group) => [
      group,
      cases.filter((each) => each.group === group).length,
    ]);
    expect([Object.fromEntries(counts), ids.size]).toEqual([groups, cases.length]);
    for (const { id, algorithms } of cases) {
      expect([1, 2, 3]).toContain(new Set(algorithms).size);
      for (const labels of algorithms.map((moves) => labelsAfter(`(${moves})'`)))
        expect([id, isReady(labels), ids.get(keyOf(labels, places))]).toEqual([id, true, id]);
    }
    expect(
      createHash('sha256')
        .update([...ids].join())
        .digest('hex')
        .slice(0, 12),
    ).toBe(digest);
  },
);

test('ZBLL’s first choices average at most 15.5 moves', () => {
  expect(mean(casesIn('zbll').map(({ algorithms }) => movesOf(algorithms[0]).length))).toBeLessThanOrEqual(
    15.5,
  );
});

test('any last layer is named in every set that it belongs to, from any angle and in any colours', () => {
  const random = seededRandom(26);
  const words = ["R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'", "M2 U M U2 M' U M2", ...AUFS];
  const ids = Object.fromEntries(Object.keys(RULES).map((set) => [set, keysOf(set)]));
  const seen = new Set();
  for (let round = 0; round < 3000; round++) {
    const extra = pick(['', '', '', "F R U R' U' F'", "M' U M U2 M' U"], random);
    const moves = `${Array.from({ length: 14 }, () => pick(words, random)).join(' ')} ${extra}`;
    const labels = labelsAfter(moves);
    const expected = Object.entries(RULES).flatMap(
      ([set, [isReady, places]]) => (isReady(labels) && ids[set].get(keyOf(labels, places))) || [],
    );
    const cube = apply(
      SOLVED,
      movesOf(
        `${pick(['', 'x', 'z2', "z y'"], random)} ${moves} ${pick(['', 'y2', extra.includes('M') ? '' : 'y'], random)}`,
      ),
    );
    const named = casesOn(cube).filter(({ set }) => set in RULES);
    expect([moves, named.map(({ id }) => id)]).toEqual([moves, expected]);
    for (const id of expected) seen.add(id);
  }
  expect(seen.size).toBeGreaterThan(450);
});
