import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FileDecoder } from '../../src/practice/files/encoding.ts';
import { MOST_FILE_MB, MOST_ROWS } from '../../src/practice/files/error.ts';
import { writeCsTimer } from '../../src/practice/files/formats/cstimer-export.ts';
import { writeBackup } from '../../src/practice/files/formats/cubist-backup.ts';
import { partsOf } from '../../src/practice/files/parts.ts';
import { readTimerFile } from '../../src/practice/files/read.ts';
import { DNF, resultOf } from '../../src/practice/solve.ts';
import { Statistics } from '../../src/practice/statistics.ts';
import { USUAL_CODE_PAGE } from '../../src/text/code-pages.ts';
import { fileMessage } from '../../src/text/history.ts';
import { casePath, cases } from '../support/cubes.js';

const read = (text, codePage) => readTimerFile(Buffer.from(text), codePage);
const bytesOf = (name) => readFileSync(casePath(`timers/untidy/${name}`));
const sample = (name) => bytesOf(name).toString();
const results = (text) => read(text).value.solves.map(resultOf);
const S = "R U F D2 L2 B2 R' U' F' D L B";
const list = (...lines) => ['Time List:', ...lines].join('\n');

describe('other timers’ files', () => {
  const figured = Object.entries(cases('timers/untidy/expected.json')).filter(([, each]) =>
    Array.isArray(each),
  );

  test.each(figured)('%s gives its timer’s figures', (name, expected) => {
    const { sessions, solves } = read(bytesOf(name)).value;
    const figures = sessions.map((session) => {
      const own = solves.filter((solve) => solve.session === session).map(resultOf);
      const { best, mean, averages } = new Statistics(own);
      return { count: own.length, best, mean, ao5: averages.ao5.current, ao12: averages.ao12.current };
    });
    expect(figures).toMatchObject(expected);
  });

  test('Nano Timer’s steps, escapes and commas are kept, with or without its later columns', () => {
    const row = `3x3x3,"A",1:02.500,Mar 4 2025 - 10:00:00,a=10.000|b=50.500,y,n`;
    const header = 'cubetype,solvetype,time,date,steps,plustwo,blind';
    const solve = { ms: 60_500, penalty: 2000, splits: [10_000], at: new Date(2025, 2, 4, 10).getTime() };
    expect(read(`${header},scramble\n${row},"${S}"`).value.solves).toMatchObject([solve]);
    const newer = `${header},scrambleType,scramble,more,comment\n${row},,"${S}",1,a, \\qb\\q\\n\\\\n`;
    expect(read(newer).value.solves).toMatchObject([{ ...solve, comment: 'a, "b"\n\\n' }]);
  });

  test('NexusTimer’s deleted solves stay deleted, and one in both lists counts once', () => {
    const [cube] = JSON.parse(sample('nexustimer.json'));
    cube.solves.session[0].isDeleted = true;
    cube.solves.all = [cube.solves.session[1]];
    const { solves, otherPuzzles } = read(JSON.stringify([cube, { ...cube, category: '4x4' }])).value;
    expect([solves.length, otherPuzzles]).toEqual([4, 4]);
  });

  test('sessions stay apart where a number would give one the name of another', () => {
    const [cube] = JSON.parse(sample('nexustimer.json'));
    const cubes = ['A', 'A', 'A (2)'].map((name) => ({ ...cube, name }));
    expect(read(JSON.stringify(cubes)).value.sessions).toEqual(['A', 'A (3)', 'A (2)']);
  });

  test('an unknown file’s refusal points to csTimer', () => {
    expect(fileMessage(read('hello').error, 'en')).toContain('csTimer converts many more');
  });
});

describe('every line of a list', () => {
  test.each([
    [sample('cstimer-text-dropped.txt'), [12_340, 9870, Infinity]],
    [sample('cstimer-text-joined.txt'), [12_340, 9870, 11_110]],
    [
      list(`1. 12.34 +2 ${S}`, '2. 12.34+2', '3. 12.34 (+4)', '4. 12.34+', '5. 9.00 (dnf)'),
      [14_340, 14_340, 16_340, 12_340, Infinity],
    ],
    [list(`1. 12.34[try 2. 9.87] ${S} 2. 9.00[b] ${S}`, '3. **8.00**'), [12_340, 9000, 8000]],
    [
      list(
        '1. 12.34 R U F D2',
        "L2 B2 R' U' F' D L B",
        '2. 50.00 R++ D-- U',
        "R-- D++ U'",
        '3. 9.00 (1, 0)/ (-3,0)/',
        '',
        'Thanks!',
      ),
      [12_340],
    ],
    [
      list('11.11 DNF, 12.34 +2, DNF, (9.00), 10.00+,8.00 7.00'),
      [Infinity, 14_340, Infinity, 9000, 10_000, 8000, 7000],
    ],
    ['```csv\nNo.;Time;Comment;Scramble\n1;１２．３４;;R\n```\n', [12_340]],
    [list('12,34, 13,45'), [12_340, 13_450]],
    [`No.;Time;Comment;Scramble\n1;11.11 DNF;;${S}\n2;12.34 +2;;${S}`, [Infinity, 14_340]],
  ])('is read: %#', (text, expected) => expect(results(text)).toEqual(expected));

  const joined = (name) => sample(name).replace(/^(.*\n.*)\n/, '$1 ');
  test.each([
    [list('1. 12.34', '[b]2. 9.87[/b]', '3. 11.11'), 3],
    [list('1. 12.34', '2) 9.87'), 3],
    [list('1. 12.34', 'the next was a pop', '2. 9.87'), 3],
    [list(`1. 12.34 ${S} DNF`), 2],
    [list(`1. 12.34 ${S} +2`), 2],
    [list(`1. 12.34 plus two ${S}`), 2],
    [list(`1. 12.34 ${S} 9.87 ${S}`), 2],
    [list('11.11 DNF 12.00'), 2],
    [`Monday\n1. 12.34\n${list('1. 9.87')}`, 2],
    [sample('cubetime-quotes.csv'), 2],
    [`1;9.00;;${S}\nNo.;Time;Comment;Scramble\n2;8.00;;${S}`, 1],
    [`No.;Time;Comment;Scramble\n1;9.00;;${S} 2;8.00;;${S}`, 2],
    [joined('cubic-timer.txt'), 2],
    [joined('nanotimer.csv'), 2],
  ])('or is named: %#', (text, line) => expect(read(text).error).toMatchObject({ line }));
});

describe('a file that is not Unicode', () => {
  test('is read in the code page of the language, which is said', () => {
    expect(read(bytesOf('korean-cp949.csv'), USUAL_CODE_PAGE.ko).value).toMatchObject({
      sessions: ['연습'],
      codePage: 'euc-kr',
    });
    expect(read(bytesOf('korean-cp949.csv'), USUAL_CODE_PAGE.en).value.codePage).toBe('windows-1252');
    expect(read(sample('nanotimer.csv'), USUAL_CODE_PAGE.ko).value.codePage).toBeUndefined();
  });

  test.each([
    [[0xbf, 0xac], '연'],
    [[0xc5, 0xeb], '통'],
    [[0x8c, 0x63], '똠'],
  ])('keeps %j whole across two pieces', ([lead, trail], syllable) => {
    const decoder = new FileDecoder('euc-kr');
    const pieces = [[0x61, lead], [trail]].map((piece) =>
      decoder.decode(Uint8Array.from(piece), { stream: true }),
    );
    expect(pieces.join('')).toBe(`a${syllable}`);
  });
});

describe('exports', () => {
  const solve = {
    id: 'a',
    session: 'A',
    at: 0,
    ms: 9000,
    penalty: DNF,
    scramble: S,
    comment: '',
    moves: "U'@12345 ".repeat(100),
    assisted: false,
  };
  const history = (count) => ({ sessions: ['A'], solves: Array(count).fill(solve), drills: [] });

  test('csTimer gets only turns that it reads, and each session’s kind and phases', () => {
    const solves = [{ ...solve, scramble: "R2' U3 Rw3'", moves: "R2'@0 U3@10 x@20", splits: [1, 2] }];
    const { session1, properties } = JSON.parse(writeCsTimer({ sessions: ['A'], solves }));
    expect([session1[0][1], session1[0][4][0]]).toEqual(["R2 U' Rw", "R2@0 U'@10 x@20"]);
    expect(JSON.parse(properties.sessionData)[1].opt).toEqual({ scrType: '333', phases: 3 });
  });

  test('a backup of 102,000 solves with moves is one file, and is read', () => {
    const [part, ...others] = partsOf(history(102_000));
    expect([read(writeBackup(part)).value.solves.length, others]).toEqual([102_000, []]);
  }, 60_000);

  test('a history past the limits is written in parts within them', () => {
    const counts = partsOf(history(600_000)).map(({ solves }) => solves.length);
    expect(counts.reduce((a, b) => a + b)).toBe(600_000);
    expect(Math.max(...counts)).toBeLessThan(
      Math.min(MOST_ROWS, (MOST_FILE_MB * 1e6) / JSON.stringify(solve).length),
    );
  });
});
