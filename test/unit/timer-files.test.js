import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readTimerFile } from '../../src/practice/files/read.ts';
import { writeCsv } from '../../src/practice/files/formats/cubist-csv.ts';
import { pairsOf } from '../../src/practice/log/matching.ts';
import { DNF, withIds, resultOf } from '../../src/practice/solve.ts';
import { Statistics } from '../../src/practice/statistics.ts';
import { fileMessage, remarksOn } from '../../src/text/history.ts';
import { casePath, cases } from '../support/cubes.js';
import { writeCsTimer } from '../../src/practice/files/formats/cstimer-export.ts';
import { writeBackup } from '../../src/practice/files/formats/cubist-backup.ts';

const read = (text) => readTimerFile(Buffer.from(text));
const sample = (name) => readFileSync(casePath(`timers/${name}`), 'utf8');
const solvesIn = (text) => read(text).value.solves;
const column = (text, field) => solvesIn(text).map((solve) => solve[field]);
const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
const csCsv = (...rows) => ['No.;Time;Comment;Scramble;Date;P.1;P.2;P.3', ...rows].join('\r\n');
const csExport = (entries, session = {}) =>
  JSON.stringify({ session1: entries, properties: { sessionData: JSON.stringify({ 1: session }) } });

describe('timers’ files', () => {
  const [json, csv, twisty] = ['cstimer.txt', 'cstimer.csv', 'twisty-timer.txt'].map(sample);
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
    'twisty with its puzzle as a number': twisty.replaceAll('"333"', '333.0'),
    'csv with exponents': csv.replaceAll('21.34', '2.134E+01'),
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

  test('one solve is known again, whichever file brings it', () => {
    const solves = (text) =>
      read(text).value.solves.map((solve, id) => ({ ...solve, id: `${text.length} ${id}` }));
    const known = (text, first) => pairsOf([solves(text)], [{ solves: solves(first) }]).size;
    for (const form of ['csv with month names', 'csv with German dates'])
      expect(known(FORMS[form], csv)).toBe(solves(FORMS[form]).length);
    expect(known(FORMS['csv with serial dates'], csv)).toBe(1);
    expect(known(twisty, json)).toBe(solves(json).length);
  });

  test('other puzzles are counted and left out', () => {
    expect(read(twisty.replace('"333"', '"444"')).value.otherPuzzles).toBe(1);
    expect(read(sample('more/cstimer-mixed-puzzles.txt')).value.otherPuzzles).toBe(9);
  });

  test.each([
    [csv.replace('3;18.00', '3;soon'), { code: 'bad-cell', line: 4, column: 'time' }],
    [twisty.replace('"59997"', '"59.9x"'), { code: 'bad-cell', line: 3 }],
    [twisty.slice(0, 130), { code: 'bad-quotes', line: 2 }],
    [json.replace('59997', '"x"'), { code: 'bad-entry', path: 'session1[1]' }],
    [json.slice(0, 500), { code: 'bad-json' }],
    ['{"cubist":"backup","version":2}', { code: 'later-version' }],
    [sample('more/cubeast.csv').replace('false', 'maybe'), { code: 'bad-cell', line: 2, column: 'dnf' }],
    [sample('more/cubetime.csv').replace('67.6840256', '67684'), { code: 'bad-cell', column: 'time' }],
    [sample('more/twisty-session.txt').replace('"DNF"', '"+2"'), { code: 'bad-cell', column: 'penalty' }],
    [sample('more/cstimer-copied-text.txt').replace('36.73', 'soon'), { code: 'bad-cell', line: 7 }],
    [csCsv('1;9.00;"a\nb";R;;', '2;soon;;R;;'), { code: 'bad-cell', line: 4 }],
    ['\0,\0\0\0\0,\x01', { code: 'unknown-format' }],
    [`${sample('more/cubeast.csv')}Total,,,600000,,,,,,,,`, { code: 'bad-cell', line: 16, column: 'date' }],
    [twisty.replace('"333"', '"#REF!"'), { code: 'bad-cell', line: 2, column: 'puzzle' }],
    ['hello', { code: 'unknown-format' }],
  ])('damage %# is named', (text, error) => expect(read(text).error).toMatchObject(error));

  const words = fc.string({ unit: fc.constantFrom(...Array.from('a한 ,;"\'=+-@\t\n<&>')) });
  const solve = fc
    .record({
      at: fc.nat(2e9).map((seconds) => 1000 * seconds),
      ms: fc.nat(700_000),
      penalty: fc.constantFrom(0, 2000, 4000, DNF),
      scramble: fc.constantFrom(SCRAMBLE, '', "R U R' U R U2 R'", '=R'),
      comment: words,
      moves: fc.constantFrom('', "U@0 R'@300"),
      assisted: fc.boolean(),
      shares: fc.constantFrom([], [0.5], [0, 0.25, 1]),
    })
    .map(({ shares, ...rest }) =>
      shares.length > 0 ? { ...rest, splits: shares.map((share) => Math.floor(share * rest.ms)) } : rest,
    );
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
        const { sessions, solves } = read(write(all)).value;
        expect({ sessions, solves, drills: [] }).toEqual(all);
      }),
    );
  });

  test.each([',', ';', '\t'])('no cell of the CSV is a formula when it is split at %j', (delimiter) => {
    fc.assert(
      fc.property(contents, (all) => {
        const text = writeCsv(all);
        const cells =
          delimiter === ','
            ? Papa.parse(text, { delimiter }).data.flat()
            : text.split(new RegExp(`[${delimiter}\n]`));
        expect(cells.filter((cell) => /^ *[=+\-@]/.test(cell))).toEqual([]);
      }),
    );
  });

  test('csTimer’s file has the shape and the escaped names that it needs', () => {
    expect(writeCsTimer(read(json).value)).toMatch(/^\{"session1":.*"sessionN":1\}\}$/);
    expect(writeCsTimer({ sessions: ['<b>&'], solves: [] })).toContain('&lt;b&gt;&amp;');
  });

  test('the first release’s backup and exports open whole', () => {
    const text = readFileSync(casePath('release/backup.json'), 'utf8');
    const { sessions, solves, drills } = JSON.parse(text);
    expect(read(text).value).toMatchObject({ sessions, solves, drills });
    const kept = solves.map(({ at: _at, id: _id, ...rest }) => rest);
    expect(solvesIn(sample('release.csv'))).toMatchObject(kept);
    expect(solvesIn(sample('release-cstimer.txt'))).toMatchObject(kept);
  });
});

describe('a solve’s puzzle', () => {
  test.each([
    [SCRAMBLE, '222so', true],
    [`${SCRAMBLE} Rw' Uw2`, '333ni', true],
    ["R U r' U2 R r2 U' r U R2 r' U R U2", 'RrU', true],
    ["R U F2 R' U2 F R2 U' F' R U2 F U R'", '333', true],
    ["R U F2 R' U2 F R2 U' F' R U2 F U R'", '2223', false],
    ["R U' R2 F U2 R' F", '333', false],
    ["U L' B R U' B' L R", '333', false],
    ["U' L B' R U' B L' R' l b' u r", 'input', false],
    ["R U' F", '222so', false],
    ["R U' F", 'pll', true],
    ["R U R' U R U2 R' F", 'oll', true],
    ['', undefined, true],
    ['', '333oh', true],
    ['', 'input', true],
    ['by hand', '444wca', false],
    [`${SCRAMBLE} r2 u2 F r' D f2 U`, '333', false],
    ["R++ D-- R-- D++ U'\nR-- D++ U", '333', false],
    ['UR3+ DR1- DL0+ UL2+ ALL4- y2', '333', false],
    ['(1,0)/ (-3,0)/', '333', false],
    ["R' BL U BR' F L D' B R", '333', false],
  ])('%j in a session of %s is a 3x3x3: %s', (scramble, scrType, ours) => {
    const { solves, otherPuzzles } = read(csExport([[[0, 9000], scramble]], { opt: { scrType } })).value;
    expect([solves.length, otherPuzzles]).toEqual(ours ? [1, 0] : [0, 1]);
  });

  test.each(['cstimer.csv', 'more/cstimer-copied-text.txt', 'more/twisty-session.txt', 'more/cubetime.csv'])(
    'is judged in %s too',
    (name) => expect(read(sample(name).replace(SCRAMBLE, "R U' R2 F U2 R' F R")).value.otherPuzzles).toBe(1),
  );
});

describe('csTimer', () => {
  const phased = { ms: 12_000, penalty: 4000, splits: [2000, 9000] };

  test('phases become splits, and show a penalty of four seconds', () => {
    expect(solvesIn(csExport([[[4000, 12_000, 9000, 2000], 'R']]))).toMatchObject([phased]);
    expect(solvesIn(csCsv('1;16.00+;;R;;2.00;7.00;3.00'))).toMatchObject([phased]);
    expect(solvesIn('Time List:\n1. (16.00+=2.00+7.00+3.00)   R')).toMatchObject([phased]);
  });

  test('phases that cannot be the solve’s are left out, and that is said', () => {
    const found = read(
      csCsv('1;12.00;;R;;02. Okt;9.90;', '2;12.00;;R;;2.00;45932;', '3;12.00;;R;;2.00;10.00;'),
    ).value;
    expect(remarksOn(found, 'en')).toEqual([expect.stringContaining('phase times of 2 solves')]);
    expect(column(csCsv('1;12.00;;R;;02. Okt;9.90;', '2;12.00;;R;;20.00;1.00;'), 'splits')).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('the CSV counts by number, unless lists were joined', () => {
    expect(column(csCsv('10;3;;R;2025-01-01', '9;2;;R;2025-01-02'), 'ms')).toEqual([2000, 3000]);
    expect(column(csCsv('1;1;;R', '2;2;;R', '1;3;;R'), 'ms')).toEqual([1000, 2000, 3000]);
  });

  test('copied text may have dates, comments and a heading in any language', () => {
    const text = `시간 목록:\n1. (DNF(9.50)[a [b] @ c])   ${SCRAMBLE}   @2025-10-09 08:53:20 \n2. 8.00   @N/A`;
    expect(solvesIn(text)).toMatchObject([
      {
        ms: 9500,
        penalty: DNF,
        comment: 'a [b] @ c',
        scramble: SCRAMBLE,
        at: new Date(2025, 9, 9, 8, 53, 20).getTime(),
      },
      { ms: 8000, scramble: '', at: 0 },
    ]);
  });

  test('copied text may have only times', () => {
    expect(column('avg of 3: 9.00\n\nTime List:\n9.00[a, b], (DNF(7.00)), 12.00+', 'ms')).toEqual([
      9000, 7000, 10_000,
    ]);
  });

  test('names are unescaped once', () => {
    const text = csExport([[[0, 9000], 'R']], { name: '&lt;&#39;&#xD55C;&amp;amp;' });
    expect(read(text).value.sessions).toEqual(["<'한&amp;"]);
  });
});

describe('other timers', () => {
  const twistyRow = (comment, date = 1_760_000_000_000) =>
    `"333";"Normal";"9000";"${date}";"R";"0";"${comment}"\n`;

  test.each(['a 5" cube; "new"', '"', 'x";"y', 'two\n"lines"\nor three', 'time;scramble'])(
    'Twisty Timer’s comment %j is kept',
    (comment) => expect(column(twistyRow(comment).repeat(2), 'comment')).toEqual([comment, comment]),
  );

  test('Twisty Timer’s dates may be in seconds', () => {
    expect(column(twistyRow('', 1_760_000_000), 'at')).toEqual([1_760_000_000_000]);
  });

  test('Cubeast’s moves are converted, and each of its penalties counts', () => {
    const [header] = sample('more/cubeast.csv').split('\n');
    const row = `a,2025-10-09 08:53:20 UTC,false,14000,CFOP,true,true,10000,U'[0] F'[278],"so, so",,R`;
    expect(read(`${header}\n${row}`).value).toMatchObject({
      unnamed: true,
      solves: [
        {
          session: 'Cubeast',
          at: 1_760_000_000_000,
          ms: 10_000,
          penalty: 4000,
          moves: "U'@0 F'@278",
          comment: 'so, so',
        },
      ],
    });
  });

  test('CubeTime’s times are cut, and it is said to lack penalties', () => {
    const found = read('Time,Comment,Scramble,Date\n12.34996,"",R,2025-10-09 08:53:20 +0000').value;
    expect(found).toMatchObject({ unnamed: true, lacksPenalties: true, solves: [{ ms: 12_349 }] });
    expect(remarksOn(found, 'en')).toEqual([expect.stringContaining('penalties')]);
  });

  test('Windows-1252 has its own quotation marks and euro sign', () => {
    expect(column(Buffer.from(twistyRow('\x92\x80\xe9'), 'latin1'), 'comment')).toEqual(['’€é']);
  });
});

describe('dates', () => {
  const dated = (date) => csCsv(`1;9.00;;R;${date}`);

  test.each([
    '2025-10-09T09:53:20.000+01:00',
    '2025-10-09 08:53:20 UTC',
    '2025-10-09 3:23:20\u202fAM -0530',
    'Oct 9, 2025 08:53:20 GMT',
  ])('%s names its zone', (date) => expect(column(dated(date), 'at')).toEqual([1_760_000_000_000]));

  test.each([
    '2025-02-29',
    '2025-02-31T08:00:00Z',
    '31 Feb 2025',
    '31.04.2025',
    '2025-00-10',
    '2025-10-00',
    '2025-10-09 25:00',
    '2025-10-09 08:61',
  ])('%s is refused', (date) =>
    expect(read(dated(date)).error).toMatchObject({ code: 'bad-cell', column: 'date' }),
  );

  test('a leap day is read', () => {
    expect(column(dated('2024-02-29'), 'at')).toEqual([new Date(2024, 1, 29).getTime()]);
  });
});

describe('refusals', () => {
  test.each([
    'Scramble,Time,DNF',
    'Time,Scramble',
    'No.,Time,Comment,Scramble,Penalty',
    'Date,Time,Scramble,Comment,Solved',
    'Name,Age',
  ])('a table of %s is refused by name', (header) => {
    const { error } = read(`${header}\n${header.replace(/[^,]+/g, '1')}`);
    expect(error).toEqual({ code: 'unknown-table', columns: header.split(',') });
    for (const language of ['en', 'ko'])
      expect(fileMessage(error, language)).toMatch(new RegExp(`${header.split(',')[1]}.*Cubeast`));
  });

  test('a column’s name cannot act on a terminal', () => {
    expect(fileMessage(read('a\x1b[2J,b\n').error, 'en')).toContain('a<U+001B>[2J');
  });

  test.each([
    ['rows', () => csCsv('1;9;;R\n'.repeat(500_001)), 'too-many-rows'],
    ['solves', () => `{"session1":[${'[[0,9],""],'.repeat(500_001)}`, 'too-many-rows'],
    ['values', () => `{"a":[${'{},'.repeat(4_000_001)}`, 'too-many-rows'],
    ['columns', () => `No.;Time;Comment;Scramble${';x'.repeat(3000)}\n`, 'too-many-columns'],
    ['cells', () => csCsv(`1;9;;R${';'.repeat(3000)}`), 'too-many-columns'],
    ['characters in a row', () => csCsv(`1;9;${'x'.repeat(1_000_000)};R`), 'long-row'],
    ['lines in a cell', () => csCsv(`1;9;"${`${SCRAMBLE}\n`.repeat(50_000)}";R`), 'long-row'],
  ])('too many %s', (_, text, code) => expect(read(text()).error.code).toBe(code));

  test('a table of several chunks loses no row', () => {
    const rows = Array.from({ length: 20_000 }, (_, at) => `${at};9.00;"a;\n""b""";${SCRAMBLE};;`);
    expect(column(csCsv(rows.join('\n')), 'comment')).toEqual(rows.map(() => 'a;\n"b"'));
  });
});
