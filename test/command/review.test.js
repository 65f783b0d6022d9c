import { expect, test } from 'vitest';
import { cubist, SAVED_AS, scratchFile } from '../support/command.js';
import { COMPOSED_SOLVES } from '../support/composed-solves.js';
import { oracleSolves } from '../support/oracle.js';

const [{ scramble, solution }] = COMPOSED_SOLVES;
const CLEAN = `Scramble: ${scramble}\n${solution}\n`;
const inLink = (moves) => moves.replaceAll(' ', '_').replaceAll("'", '-');

function reviews(content, ...options) {
  const { stdout, stderr, status } = cubist(['review', scratchFile('solves', content), '--json', ...options]);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test.each(COMPOSED_SOLVES)('review and analyse tell a solve by $method', (solve) => {
  const text = `Scramble: ${solve.scramble}\n${solve.solution}`;
  const [{ method, steps }] = reviews(text);
  const analysis = JSON.parse(cubist(['analyse', '--json', text]).stdout);
  expect([method, analysis.method]).toEqual([solve.method, solve.method]);
  expect(oracleSolves([solve.scramble, ...steps.map(({ moves }) => moves)].join(' '))).toBe(true);
  expect(steps[0]).toMatchObject({ end: null, recognition: null });
  expect(analysis.stages[0].stage).toBe({ cfop: 'cross', roux: 'first-block', zz: 'eoline' }[method]);
});

test.each([
  ['with no heading', `${scramble}\n\n${solution}`],
  ['among other lines', `Jane Doe, 9.81 single\n\n${CLEAN}\nView at alg.cubing.net`],
  ['as a link', `https://alg.cubing.net/?setup=${inLink(scramble)}&alg=${inLink(solution)}\n`],
  ['as UTF-16', SAVED_AS['UTF-16 LE'](CLEAN)],
])('a reconstruction %s is read alike', (_, content) => {
  expect(reviews(content)).toEqual(reviews(CLEAN));
});

test("a timer's file has a line for each solve with moves", () => {
  const timed = solution.split(' ').map((move, at) => `${move}@${300 * at}`);
  const end = 300 * (timed.length - 1);
  const row = (at, moves) => [
    [0, end],
    scramble,
    '',
    1.6e9 + at,
    ...(moves ? [[moves.join(' '), '333']] : []),
  ];
  const file = JSON.stringify({ session1: [row(0, timed), row(100), row(200, timed.slice(0, 9))] });
  const [finished, ...others] = reviews(file);
  expect(finished.steps.at(-1)).toMatchObject({ step: 'pll', case: 'PLL T', end, recognition: 600 });
  expect(others).toEqual([{ method: null, steps: [] }]);
});

test('--method settles the method', () => {
  expect(reviews(CLEAN, '--method', 'beginner')[0].method).toBe('beginner');
});

test('the text is a table, in either language', () => {
  expect(cubist(['review', '-'], CLEAN).stdout).toMatch(/^Solve 1: CFOP, \d+ STM\n[^]*OLL \d+, 2 looks/);
  expect(cubist(['review', '-', '--lang', 'ko'], CLEAN).stdout).toMatch(/^기록 1: CFOP[^]*2룩/);
});

test.each([
  [solution, /No scramble was found/],
  [CLEAN.replace('\nF', '\nK'), /line 2/i],
  ['', /empty/],
])('a file that holds no solve is refused with the cause', (content, cause) => {
  expect(cubist(['review', '-'], content)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('--best proves the last step on other threads', () => {
  const [{ steps }] = reviews(CLEAN, '--best');
  const before = steps.slice(0, -1).map(({ moves }) => moves);
  expect(oracleSolves([scramble, ...before, steps.at(-1).best].join(' '))).toBe(true);
  expect(steps.at(-1).best.split(' ').length).toBeLessThan(steps.at(-1).stm);
}, 120_000);
