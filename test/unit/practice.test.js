import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { SCHEMES } from '../../src/cube/scheme.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { setupOf } from '../../src/practice/drill-case.ts';
import { PICKERS } from '../../src/practice/pickers.ts';
import { formatTimedMoves, replayOf, splitsOf } from '../../src/practice/replay.ts';
import { DNF, formatResult, inspectionPenalty, resultOf } from '../../src/practice/solve.ts';
import { Statistics } from '../../src/practice/statistics.ts';
import { LAST_LAYER_CASES, recognise } from '../../src/learn/cases/last-layer.ts';
import { Position } from '../../src/learn/position.ts';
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

test('rolling averages agree with sorting each window afresh', () => {
  const result = fc.oneof(
    { weight: 20, arbitrary: fc.integer({ min: 500, max: 600 }).map((n) => 10 * n) },
    { weight: 1, arbitrary: fc.constant(Infinity) },
  );
  const check = (results) => {
    const all = results.slice(99).map((_, at) =>
      results
        .slice(at, at + 100)
        .sort((a, b) => (a > b) - (a < b))
        .slice(5, 95),
    );
    const averages = all.map((kept) => 10 * Math.round(kept.reduce((a, b) => a + b) / 900));
    expect(new Statistics(results).averages.ao100).toMatchObject({
      current: averages.at(-1),
      best: Math.min(...averages),
    });
  };
  fc.assert(fc.property(fc.array(result, { minLength: 100, maxLength: 160 }), check));
});

test.each(['', 'x', 'z2'])('splits are found with the cube held %j', (hold) => {
  const stages = ['F2', "R U R'", "R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"];
  const moves = movesOf(stages.join(' '));
  const solve = {
    scramble: `${hold} (${stages.join(' ')})'`,
    moves: formatTimedMoves(
      moves,
      moves.map((_, at) => 100 * at),
    ),
  };
  const splits = splitsOf(replayOf(solve)).map(({ ms, lastLayerCase }) => [ms, lastLayerCase?.id]);
  expect(splits).toEqual([
    [0, undefined],
    [300, undefined],
    [700, 'OLL 27'],
    [1400, 'PLL T'],
  ]);
});

describe('drills', () => {
  const ids = LAST_LAYER_CASES.slice(57).map(({ id }) => id);

  test('show the case that was asked for, at any angle', () => {
    const random = seededRandom(1);
    for (const each of LAST_LAYER_CASES) {
      expect(recognise(new Position(apply(SOLVED, setupOf(each, SCHEMES.wca, random))), each.set).found).toBe(
        each,
      );
    }
  });

  test('weighted serves a learner’s missed and slow cases at least three times as often', () => {
    const random = seededRandom(2);
    const picker = PICKERS.weighted(random, new Map());
    const served = new Map(ids.map((id) => [id, 0]));
    for (let round = 0; round < 3000; round++) {
      const id = picker.next(ids);
      served.set(id, served.get(id) + 1);
      picker.study({
        id,
        right: random(100) >= (id === ids[0] ? 70 : 3),
        ms: (id === ids[1] ? 5000 : 2000) + random(300),
      });
    }
    const [missed, slow, ...others] = served.values();
    expect(Math.min(missed, slow)).toBeGreaterThan((3 * others.reduce((a, b) => a + b)) / others.length);
  });

  test('until-right keeps a missed case until it is solved', () => {
    const picker = PICKERS['until-right'](seededRandom(3), new Map());
    const drawn = () => new Set(Array.from({ length: 20 }, () => picker.next(ids)));
    picker.study({ id: ids[4], right: false, ms: 1 });
    expect(drawn()).toEqual(new Set([ids[4]]));
    picker.study({ id: ids[4], right: true, ms: 1 });
    expect(drawn().size).toBeGreaterThan(5);
  });
});
