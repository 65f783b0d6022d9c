import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/solve/random.ts';
import { CLI, cubist, SAVED_AS, scratch, scratchFile } from '../support/command.js';
import { casePath, cases as cubeCases } from '../support/cubes.js';
import { oracleFacelets, oracleSolves } from '../support/oracle.js';

describe('judge', () => {
  const random = seededRandom(5373);
  const cases = Array.from({ length: 20 }, () =>
    Array.from({ length: random(40) }, () => 'UDFBLR'[random(6)] + '+-'[random(2)]),
  );
  const input = `${cases.length}\n${cases.map((moves) => `${moves.length}\n${moves.join(' ')}\n`).join('')}`;
  const top = (moves) => oracleFacelets(moves.join(' ').replaceAll('+', '').replaceAll('-', "'")).slice(0, 9);
  const answer = cases
    .map(top)
    .join('')
    .replace(/./g, (face) => 'wbrygo'['URFDLB'.indexOf(face)])
    .replace(/.../g, '$&\n');

  test.each(Object.entries(SAVED_AS))('agrees with cubing.js on a file in %s', (_, save) => {
    expect(cubist(['judge', scratchFile('judge.in', save(input))])).toEqual({
      stdout: answer,
      stderr: '',
      status: 0,
    });
  });

  test('takes any spacing', () => {
    expect(cubist(['judge'], `\n ${input.replaceAll('\n', ' \t').replaceAll('+ ', '+\n\n')}`).stdout).toBe(
      answer,
    );
  });

  test.each([
    ['2\n1\nU+\n2\nU+ X-\n', 'Case 2, line 5: “X-” is not a move'],
    ['2\n2\nU+\n1\nU+\n', 'Case 1, line 3: there are fewer moves'],
    ['2\n1\nU+ D-\n1\nU+\n', 'Case 1, line 3: there are more moves'],
    ['2\n1\nU+\n', 'Case 2, line 3: the input ends'],
    ['1\n1.5\nU+\n', 'Case 1, line 2: “1.5” is not a count'],
    ['1\n1\nU+\n1\nU+\n', 'Case 1, line 4: “1” follows the last case'],
    ['', 'Line 1: the input must begin'],
  ])('names the fault in %j', (bad, message) => {
    expect(cubist(['judge'], bad)).toEqual({
      stdout: '',
      stderr: expect.stringContaining(message),
      status: 1,
    });
  });
});

test.each(Object.entries(SAVED_AS))('show reads a file in %s', (_, save) => {
  const file = scratchFile('moves.txt', save('R U’ // 십자\nF2\n'));
  expect(cubist(['show', '--file', file, '--format', 'facelets']).stdout).toBe(
    `${oracleFacelets("R U' F2")}\n`,
  );
});

test('a seed always gives these scrambles', () => {
  const first = (scrambler) => cubist(['scramble', '--seed', '7', '--scrambler', scrambler]).stdout;
  expect(first('random-state')).toMatchInlineSnapshot(`
    "F' D' U2 R' D2 U2 B2 L U2 L2 F2 L' U2 B2 F L F R' D2 U B'
    "
  `);
  expect(first('classic')).toMatchInlineSnapshot(`
    "D' R' B' B R B' R' F B R' B' F F' B D' B' L F D B F R' U L U' B R' F F L
    "
  `);
  expect(first('random-moves')).toMatchInlineSnapshot(`
    "D' R B R2 B' R2 F' B R B F2 D B' L F D2 B2 F2 R U' L' U B2 R F2
    "
  `);
});

test.each([
  [['show', '--file', 'missing\x07.txt'], 1, 'There is no file named missing<U+0007>.txt.'],
  [['judge', scratch], 1, 'is a folder'],
  [['show', '--file', scratchFile('huge.txt', ' '.repeat(9 * 2 ** 20))], 1, 'over the limit of 8 MiB'],
  [['show', '--file', scratchFile('nothing.txt', '')], 1, 'The input is empty'],
  [['picture', '--file', scratchFile('blank.txt', '\n')], 1, 'The input is empty'],
  [['show', 'R Q'], 1, 'column 3'],
  [['play', '--scramble', 'K'], 1, 'column 1'],
  [['show', 'R', '--file', '-'], 2, 'not both'],
  [['solve', '--method', 'undo', oracleFacelets('R')], 1, 'needs the moves'],
  [['solve', '--max-length', '1', 'R U'], 1, 'The shortest has 2'],
  [
    ['solve', `${oracleFacelets('R').slice(0, 20)}E${oracleFacelets('R').slice(21)}`],
    1,
    'column 21: “E” does not belong',
  ],
  [['solve', '--file', scratchFile('empty.txt', '\ufeff\r\n')], 1, 'The input is empty'],
  [
    ['analyse', '--file', scratchFile('no-moves.txt', '\ufeff\r\n')],
    1,
    'The input is empty. Give some moves',
  ],
  [['solve', '--batch', '--file', scratchFile('no-lines.txt', '')], 1, 'The input is empty'],
  [['find', '--batch', '--file', scratchFile('only-mark.txt', '\ufeff')], 1, 'The input is empty'],
  [['solve', '--file', ''], 1, 'There is no file named'],
  [['duel', 'undo', 'luck'], 2, 'is no solver'],
  [['shwo'], 2, 'Did you mean show?'],
  [['scramble', '--count', '1.5'], 2, 'whole number'],
  [['show', '--scheme', '\x1b[31m'], 2, '<U+001B>'],
])('%j ends with status %i', (words, status, message) => {
  expect(cubist(words)).toEqual({ stdout: '', stderr: expect.stringContaining(message), status });
});

test('show takes a legal cube’s stickers, and plays what may be stickers only under a heading', () => {
  const drawn = cubist(['show', 'x R U', '--scheme', 'wca']).stdout;
  expect(cubist(['show', '-'], drawn).stdout).toBe(drawn);
  expect(cubist(['show', '-', '--scheme', 'wca', '--format', 'facelets'], drawn).stdout).toBe(
    `${oracleFacelets('x R U')}\n`,
  );
  expect(cubist(['show', 'RU'.repeat(27)])).toMatchObject({ status: 1, stdout: '' });
  expect(cubist(['show', `Scramble: ${'RU'.repeat(27)}`, '--format', 'facelets']).stdout).toBe(
    `${oracleFacelets('(R U)27')}\n`,
  );
});

describe('solve', () => {
  const cubes = cubeCases('cubes.json');

  test('answers a batch line for line, and goes on past bad ones', () => {
    const { stdout, status } = cubist(
      ['solve', '--batch', '--json'],
      cubes.map(({ cube }) => cube).join('\r\n'),
    );
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(answers.map(({ length, error }) => error?.code ?? length)).toEqual(
      cubes.map(({ shortest, error }) => error ?? shortest),
    );
    expect(status).toBe(1);
  });

  test('solves what scramble prints', () => {
    const scrambles = cubist(['scramble', '--count', '20', '--seed', '1']).stdout;
    const solutions = cubist(['solve', '--batch'], scrambles).stdout.split('\n');
    expect(
      scrambles
        .trim()
        .split('\n')
        .map((scramble, at) => oracleSolves(`${scramble} ${solutions[at]}`)),
    ).toEqual(Array(20).fill(true));
  });

  test.each(Object.entries(SAVED_AS))('reads a net from a file in %s', (_, save) => {
    expect(
      cubist(['solve', '--file', scratchFile('net.txt', save(cubist(['show', 'R U']).stdout))]).stdout,
    ).toBe("U' R'\n");
  });

  test('prints a lesson that can be pasted back as notation', () => {
    const lesson = cubist(['solve', '--method', 'beginner', "R U F' L2 D B"]).stdout;
    expect(lesson).toContain('// top-edges: ');
    expect(cubist(['solve', '-'], `R U F' L2 D B\n${lesson}`).stdout).toBe('\n');
  });

  test('is a word at the prompt', () => expect(cubist([], 'ru\nsolve\n').stdout).toContain("\nU' R'\n"));
});

test('a duel tallies its rounds, the same for the same seed', () => {
  const duel = () => cubist(['duel', 'two-phase', 'undo', '--rounds', '30', '--seed', '2']).stdout;
  const output = duel();
  const [won, lost] = ['two-phase', 'undo'].map((name) => output.split(`${name} wins`).length - 1);
  expect(output.split('\n').slice(30)).toEqual([
    `[two-phase: 30 games, ${won} win, ${lost} lose]`,
    `[undo: 30 games, ${lost} win, ${won} lose]`,
    '',
  ]);
  expect(duel()).toBe(output);
});

test.each(['cstimer.txt', 'cstimer.csv', 'twisty-timer.txt'])('stats reads %s, saved in any way', (name) => {
  for (const save of Object.values(SAVED_AS)) {
    const { stdout } = cubist(
      ['stats', '-', '--json'],
      save(readFileSync(casePath(`timers/${name}`), 'utf8')),
    );
    expect(JSON.parse(stdout).sessions).toEqual([
      { name: expect.any(String), ...cubeCases('timers/expected.json') },
    ]);
  }
});

test.each(Object.entries(cubeCases('timers/more/expected.json')))('stats judges %s', (name, expected) => {
  const { status, stdout } = cubist(['stats', casePath(`timers/more/${name}`), '--json']);
  if (expected === 'refused') expect(status).toBe(1);
  else expect(JSON.parse(stdout).sessions).toMatchObject(expected);
});

test('stats averages the last solves of the list, whatever their dates', () => {
  const rows = [59, 55, 50, 40, 30, 20, 10].map((time, at) => `${at};${time};;R;2025-10-${20 - at}`);
  const { stdout } = cubist(['stats', '-', '--json'], ['No.;Time;Comment;Scramble;Date', ...rows].join('\n'));
  expect(JSON.parse(stdout).sessions[0].ao5).toBe(30_000);
});

test('a closed pipe ends it quietly', () => {
  const line = `"${process.execPath}" "${CLI}" scramble --scrambler classic --count 1000000000 | head -1`;
  const { stdout, stderr } = spawnSync(line, { shell: true, encoding: 'utf8' });
  expect([stdout.split('\n').length, stderr]).toEqual([2, '']);
});

test('--help has examples, and --version a version', () => {
  expect(cubist(['--help']).stdout).toContain('Examples:\n  cubist play');
  expect(cubist(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  [['--lang', 'ko', 'solve', 'R'], "R'\n"],
  [['--notation=classic', '--scheme', 'wca', 'solve', 'r'], "R'\n"],
])('%j has its options before the command', (words, stdout) =>
  expect(cubist(words)).toMatchObject({ stdout, status: 0 }),
);

test('a file that is not Unicode is read in the code page of the language, or the one named', () => {
  const stats = (...options) => cubist(['stats', casePath('timers/untidy/korean-cp949.csv'), ...options]);
  expect(stats('--lang', 'ko').stdout).toContain('연습');
  expect(stats('--lang', 'en', '--encoding', 'cp949').stdout).toContain('연습');
  expect(stats('--lang', 'en').stderr).toContain('guessed to be windows-1252');
  const shown = cubist(['show', '-', '--format', 'facelets'], Buffer.from('R\x92', 'latin1'));
  expect([shown.stdout.trim(), shown.stderr]).toEqual([
    oracleFacelets("R'"),
    expect.stringContaining('--encoding'),
  ]);
});
