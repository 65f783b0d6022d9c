import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readTimerFile } from '../../src/practice/files/read.ts';
import { writeBackup, writeCsTimer, writeCsv } from '../../src/practice/files/write.ts';
import { DNF, withIds, resultOf } from '../../src/practice/solve.ts';
import { Statistics } from '../../src/practice/statistics.ts';
import { casePath, cases } from '../support/cubes.js';

const read = (text) => readTimerFile(Buffer.from(text));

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
    const { results, best, mean, averages } = new Statistics(read(FORMS[name]).value.solves.map(resultOf));
    expect({
      count: results.length,
      best,
      mean,
      ao5: averages.ao5.current,
      ao12: averages.ao12.current,
    }).toEqual(cases('timers/expected.json'));
  });

  test('one solve has one name, whichever file brings it', () => {
    const ids = (text) => read(text).value.solves.map(({ id }) => id);
    expect(ids(FORMS['csv with month names'])).toEqual(ids(csv));
    expect(ids(FORMS['csv with serial dates'])[0]).toBe(ids(csv)[0]);
    expect(ids(twisty)).toEqual(ids(json));
    expect(ids(FORMS['csv with German dates'])).toEqual(ids(csv));
  });

  test('other puzzles are counted and left out', () => {
    expect(read(twisty.replace('"333"', '"444"')).value.otherPuzzles).toBe(1);
    expect(read(json.replace('\\"opt\\":{}', '\\"opt\\":{\\"scrType\\":\\"222so\\"}')).value).toMatchObject({
      solves: [],
      otherPuzzles: 13,
    });
  });

  test.each([
    [csv.replace('3;18.00', '3;soon'), { code: 'bad-cell', line: 4, column: 'time' }],
    [twisty.replace('"59997"', '"59.9x"'), { code: 'bad-cell', line: 3 }],
    [twisty.slice(0, 130), { code: 'bad-quotes', line: 2 }],
    [json.replace('59997', '"x"'), { code: 'bad-entry', path: 'session1[1]' }],
    [json.slice(0, 500), { code: 'bad-json' }],
    ['{"cubist":"backup","version":2}', { code: 'later-version' }],
    ['hello', { code: 'unknown-format' }],
  ])('damage %# is named', (text, error) => expect(read(text).error).toMatchObject(error));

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
        expect(read(write(all)).value).toMatchObject(all);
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
    expect(writeCsTimer(read(json).value)).toMatch(/^\{"session1":.*"sessionN":1\}\}$/);
  });
});
