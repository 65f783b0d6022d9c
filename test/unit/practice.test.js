import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { SCHEMES } from '../../src/cube/scheme.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { setupOf } from '../../src/practice/drill-case.ts';
import { readTimerFile } from '../../src/practice/files.ts';
import { writeBackup, writeCsTimer } from '../../src/practice/json-files.ts';
import { PICKERS } from '../../src/practice/pickers.ts';
import { formatTimedMoves, replayOf, splitsOf } from '../../src/practice/replay.ts';
import { DNF, formatResult, inspectionPenalty, withIds, resultOf } from '../../src/practice/solve.ts';
import { Statistics } from '../../src/practice/statistics.ts';
import { writeCsv } from '../../src/practice/table-files.ts';
import { LAST_LAYER_CASES, recognise } from '../../src/learn/cases/last-layer.ts';
import { Position } from '../../src/learn/position.ts';
import { seededRandom } from '../../src/solve/random.ts';
import { casePath, cases } from '../support/cubes.js';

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

describe('timers’ files', () => {
  const [json, csv, twisty] = ['cstimer.txt', 'cstimer.csv', 'twisty-timer.txt'].map((name) =>
    readFileSync(casePath(`timers/${name}`), 'utf8'),
  );
  const resaved = (text, from, to) =>
    Papa.unparse(Papa.parse(text, { delimiter: from }).data, { delimiter: to });
  const FORMS = {
    json,
    csv,
    twisty,
    'json with quoted parts': JSON.stringify(
      Object.fromEntries(Object.entries(JSON.parse(json)).map(([key, part]) => [key, JSON.stringify(part)])),
    ),
    'csv with commas': resaved(csv, ';', ','),
    'csv with decimal commas': csv.replace(/(\d)\.(\d)/g, '$1,$2'),
    'csv with both': resaved(csv.replace(/(\d)\.(\d)/g, '$1,$2'), ';', ','),
    'csv with a title and blank rows': `My times;;;;;\n\n${csv.replaceAll('\n', '\n;;;;;\n')}`,
    'csv with German dates': csv.replace(/2025-10-09 (\d\d:\d\d):\d\d/g, '09.10.2025 $1'),
    'csv with awkward comments': csv
      .replace(';;', ';a, b, c, d, e, f, g;')
      .replace(';;', ';"lucky;')
      .replace(';;', ';6";')
      .replace(';;', ';"x" y;'),
    'csv with no dates': csv.replace(/2025-10-09 [\d:]+/g, 'N/A'),
    'csv with month names': csv.replaceAll('2025-10-09', '9 Oct 2025'),
    'csv with serial dates': csv.replace(/2025-10-09 [\d:]+/g, '45939.3703703704'),
    'twisty through a spreadsheet with semicolons': resaved(twisty, ';', ';'),
    'twisty with commas': resaved(twisty, ';', ','),
    'twisty with each row in one cell': twisty.replace(
      /^"333";(.*)$/gm,
      (_, rest) => `"333;${rest.replaceAll('"', '""')}",,,,,,`,
    ),
  };

  test.each(Object.keys(FORMS))('%s gives the expected figures', (name) => {
    const { results, best, mean, averages } = new Statistics(
      readTimerFile(FORMS[name]).value.solves.map(resultOf),
    );
    expect({
      count: results.length,
      best,
      mean,
      ao5: averages.ao5.current,
      ao12: averages.ao12.current,
    }).toEqual(cases('timers/expected.json'));
  });

  test('one solve has one name, whichever file brings it', () => {
    const ids = (text) => readTimerFile(text).value.solves.map(({ id }) => id);
    expect(ids(FORMS['csv with month names'])).toEqual(ids(csv));
    expect(ids(FORMS['csv with serial dates'])[0]).toBe(ids(csv)[0]);
    expect(ids(twisty)).toEqual(ids(json));
    expect(ids(FORMS['csv with German dates'])).toEqual(ids(csv));
  });

  test('other puzzles are counted and left out', () => {
    expect(readTimerFile(twisty.replace('"333"', '"444"')).value.otherPuzzles).toBe(1);
    expect(
      readTimerFile(json.replace('\\"opt\\":{}', '\\"opt\\":{\\"scrType\\":\\"222so\\"}')).value,
    ).toMatchObject({ solves: [], otherPuzzles: 13 });
  });

  test.each([
    [csv.replace('3;18.00', '3;soon'), { code: 'bad-cell', line: 4, column: 'time' }],
    [twisty.replace('"59997"', '"59.9x"'), { code: 'bad-cell', line: 3 }],
    [twisty.slice(0, 130), { code: 'bad-quotes', line: 2 }],
    [json.replace('59997', '"x"'), { code: 'bad-entry', path: 'session1[1]' }],
    [json.slice(0, 500), { code: 'bad-json' }],
    ['{"cubist":"backup","version":2}', { code: 'later-version' }],
    ['hello', { code: 'unknown-format' }],
  ])('damage %# is named', (text, error) => expect(readTimerFile(text).error).toMatchObject(error));

  const words = fc.string({ unit: fc.constantFrom(...Array.from('a한 ,;"\'=+-@\t\n')) });
  const solve = fc.record({
    at: fc.nat(2e9).map((seconds) => 1000 * seconds),
    ms: fc.nat(700_000),
    penalty: fc.constantFrom(0, 2000, DNF),
    scramble: fc.constantFrom("R U'", 'F2'),
    comment: words,
    moves: fc.constantFrom('', "U@0 R'@300"),
    assisted: fc.boolean(),
  });
  const contents = fc
    .tuple(words, fc.array(solve, { minLength: 1 }))
    .map(([name, solves]) => ({
      sessions: [`=${name}`],
      solves: withIds(solves.map((each) => ({ ...each, session: `=${name}` }))),
      drills: [],
    }));

  test.each([
    ['backup', writeBackup],
    ['csTimer', writeCsTimer],
    ['CSV', writeCsv],
  ])('the %s export reads back whole', (_, write) => {
    fc.assert(
      fc.property(contents, (all) => {
        expect(readTimerFile(write(all)).value).toMatchObject(all);
      }),
    );
  });

  test('no cell of the CSV can become a formula, and csTimer’s file has the shape it needs', () => {
    fc.assert(
      fc.property(
        contents,
        (all) =>
          !Papa.parse(writeCsv(all))
            .data.flat()
            .some((cell) => /^\s*[=+\-@]/.test(cell)),
      ),
    );
    expect(writeCsTimer(readTimerFile(json).value)).toMatch(/^\{"session1":.*"sessionN":1\}\}$/);
  });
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
