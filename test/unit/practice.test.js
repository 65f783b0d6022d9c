import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, facelets, SOLVED } from '../../src/cube/cube.ts';
import { format } from '../../src/notation/format.ts';
import { untimed } from '../../src/solve/solver.ts';
import { search } from '../../src/solve/two-phase/solve.ts';
import { readTypedTime } from '../../src/practice/typed-time.ts';
import { histogramOf } from '../../src/practice/insight/charts.ts';
import { oracleFacelets } from '../support/oracle.js';
import { movesOf } from '../../src/notation/parse.ts';
import { answerTo, cubeShowing, disguisedScramble, setupOf } from '../../src/practice/drill-case.ts';
import { PICKERS, recordAfter } from '../../src/practice/pickers.ts';

import { DNF, formatResult, inspectionPenalty, resultOf } from '../../src/practice/solve.ts';
import { Statistics } from '../../src/practice/statistics.ts';
import { DRILL_CASES } from '../../src/methods/cases.ts';
import { recognise } from '../../src/methods/recognition.ts';
import { seededRandom } from '../../src/solve/random.ts';

describe('the WCA’s rules', () => {
  test.each([
    [59_997, 0, '59.99'],
    [59_997, 2000, '1:01.99'],
    [600_999, 0, '10:00'],
    [1, DNF, 'DNF'],
  ])('%i ms with %i is %s', (ms, penalty, shown) => {
    expect(formatResult(resultOf({ ms, penalty }))).toBe(shown);
  });

  test.each([
    [[4810, 4500, 5200], 'mo3', 4840],
    [[4810, 4500, Infinity], 'mo3', Infinity],
    [[4810, 4500, 5200, 1000, Infinity], 'ao5', 4840],
    [[4810, 4500, Infinity, 1000, Infinity], 'ao5', Infinity],
    [[600_000, 601_000, 601_000], 'mo3', 601_000],
    [[1000, 2000], 'mo3', undefined],
  ])('%j has an %s of %s', (results, name, average) =>
    expect(new Statistics(results).averages[name].current).toBe(average),
  );

  test('inspection', () =>
    expect([14_999, 15_000, 16_999, 17_000].map(inspectionPenalty)).toEqual([0, 2000, 2000, DNF]));
});

test.each([
  ['mo3', 3, 0],
  ['ao5', 5, 1],
  ['ao12', 12, 1],
  ['ao50', 50, 3],
  ['ao100', 100, 5],
  ['ao1000', 1000, 50],
])('a rolling %s agrees with sorting each window afresh', (name, size, dropped) => {
  const result = fc.oneof(
    { weight: 20, arbitrary: fc.integer({ min: 500, max: 600 }).map((n) => 10 * n) },
    { weight: 1, arbitrary: fc.constant(Infinity) },
  );
  const check = (results) => {
    const averages = results.slice(size - 1).map((_, at) => {
      const kept = Float64Array.from(results.slice(at, at + size))
        .sort()
        .slice(dropped, size - dropped);
      return 10 * Math.round(kept.reduce((a, b) => a + b) / kept.length / 10);
    });
    const best = Math.min(...averages);
    expect(new Statistics(results).averages[name]).toMatchObject({
      current: averages.at(-1),
      best,
      bestAt: averages.indexOf(best) + size,
    });
  };
  const results = fc.array(result, { minLength: size, maxLength: size + 60, size: 'max' });
  fc.assert(fc.property(results, check), { seed: size, numRuns: 30 });
});

test.each([
  ['1234', 12_340, 0],
  ['987', 9870, 0],
  ['10250', 62_500, 0],
  ['12.3', 12_300, 0],
  ['12,345', 12_345, 0],
  ['75.5', 75_500, 0],
  ['1:02.50', 62_500, 0],
  ['１２３４', 12_340, 0],
  ['12.34+', 10_340, 2000],
  ['12.34+2', 12_340, 2000],
  ['dnf', 0, DNF],
  ['DNF(12.34)', 12_340, DNF],
])('the typed time %s', (text, ms, penalty) => expect(readTypedTime(text)).toEqual({ ms, penalty }));

test.each(['', '0', '1.5+', '1:75.00', '12..3', '-5', '1e3', '12 34', 'DNF(x)', '123456789'])(
  '%j is no time',
  (text) => expect(readTypedTime(text)).toBeUndefined(),
);

test('a histogram counts every finished solve, and one forgotten clock does not stretch it', () => {
  const results = [...Array.from({ length: 100 }, (_, at) => 10_000 + 100 * at), 3_600_000, Infinity];
  expect(histogramOf(results)).toEqual(
    Array.from({ length: 10 }, (_, at) => ({ from: 10_000 + 1000 * at, count: at === 9 ? 11 : 10 })),
  );
});

describe('drills', () => {
  const ids = DRILL_CASES.filter(({ set }) => set === 'pll').map(({ id }) => id);

  test('show the case that was asked for, at any angle', () => {
    const random = seededRandom(1);
    for (const each of DRILL_CASES) {
      const cube = apply(SOLVED, setupOf(each, random));
      expect([recognise(each.set, cube).found, cube[30]]).toEqual([each, 30]);
    }
  });

  test('a real cube’s scramble makes the case by a way round, and the answer solves it', async () => {
    const random = seededRandom(4);
    const own = { 'PLL Ua': "M2 U M' U2 M U M2", 'PLL T': "y2 L U L' U' L' B L2 U' L' U' L U L' B'" };
    const solve = async (cube) => search(cube, untimed(21)).moves;
    for (const each of DRILL_CASES.filter(({ id }, at) => id in own || at % (at < 78 ? 9 : 45) === 0)) {
      const cube = cubeShowing(each, random);
      const scramble = await disguisedScramble(cube, random, solve);
      const { before, algorithm, after } = answerTo(cube, each, own);
      expect(oracleFacelets(format(scramble))).toBe(facelets(cube));
      expect(scramble.length).toBeGreaterThan(14);
      expect(format(algorithm)).toBe(format(movesOf(own[each.id] ?? each.algorithms[0])));
      const end = oracleFacelets(format([...scramble, ...before, ...algorithm, ...after]));
      const ends = { oll: /^U{9}/, coll: /^U{9}(.).\1R{6}(.).\2F{6}D{9}/, cmll: /^U.U...U.U(.).\1/ };
      expect(end).toMatch(ends[each.set] ?? /^((.)\2{8}){6}$/);
    }
  });

  test('weighted serves a learner’s missed and slow cases at least three times as often', () => {
    const random = seededRandom(2);
    const records = new Map();
    const served = new Map(ids.map((id) => [id, 0]));
    for (let round = 0; round < 3000; round++) {
      const id = PICKERS.weighted(ids, records, random);
      served.set(id, served.get(id) + 1);
      const right = random(100) >= (id === ids[0] ? 70 : 3);
      const ms = (id === ids[1] ? 5000 : 2000) + random(300);
      records.set(id, recordAfter(records.get(id), { id, right, ms }));
    }
    const [missed, slow, ...others] = served.values();
    expect(Math.min(missed, slow)).toBeGreaterThan((3 * others.reduce((a, b) => a + b)) / others.length);
  });
});
