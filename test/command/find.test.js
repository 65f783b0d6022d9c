import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { apply, find } from '../../dist/node/index.js';
import { find as findInNode } from '../../dist/node/node.js';
import cases from '../cases/find.json';
import { CLI, cubist, ENV, SAVED_AS, scratchFile } from '../support/command.js';
import { goalTest, labelsAfter } from '../support/goal-oracle.js';
import { oracleFacelets, oracleSolves } from '../support/oracle.js';

const ANTISUNE = "R U2 R' U' R U' R'";
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const FAR = cases.steps[0].scramble;
const GREY_TOP = 'XXXXUXXXXXXXRRRRRRXXXFFFFFFDDDDDDDDDXXXLLLLLLXXXBBBBBB';

const linesOf = (text) => text.split('\n').slice(0, -1);
const json = (words, input) =>
  linesOf(cubist(['find', '--json', ...words], input).stdout).map((line) => JSON.parse(line));
const lengthOf = (solution) => solution.split(' ').length;

test('a goal may be named in capitals', () => {
  expect(json(['F R U', '--goal', 'Cross'])).toEqual([{ solutions: ["R' F'"], complete: true }]);
});

test('a search that is stopped with no solution says so', () => {
  const { stdout, stderr, status } = cubist(['find', FAR, '--time', '50']);
  expect([stdout, stderr, status]).toEqual(['', expect.stringContaining('stopped before it found'), 1]);
});

test('a count goes on to longer solutions, and writes half turns with no prime', () => {
  const { stdout, stderr, status } = cubist(['find', 'L2 D2 B2 M2', '--moves', 'LDBMl', '--count', '12']);
  const solutions = linesOf(stdout);
  expect([new Set(solutions).size, stderr, status]).toEqual([12, '', 0]);
  expect(solutions.map(lengthOf)).toEqual(solutions.map(lengthOf).sort((a, b) => a - b));
  expect(solutions.filter((solution) => !oracleSolves(`L2 D2 B2 M2 ${solution}`))).toEqual([]);
  expect(stdout).not.toContain("2'");
});

test('a batch meets a goal in the fewest moves, a line for each cube', () => {
  const input = `${cases.steps.map(({ scramble }) => scramble).join('\n')}\nR Q\n`;
  const { stdout, status } = cubist(['find', '--batch', '--goal', 'cross'], input);
  const lines = linesOf(stdout);
  expect([lines.pop(), status]).toEqual([expect.stringMatching(/^error: .*column 3/), 1]);
  expect(lines.map(lengthOf)).toEqual(cases.steps.map(({ shortest }) => shortest.cross));
  for (const [at, { scramble }] of cases.steps.entries())
    expect(goalTest('cross', labelsAfter(scramble))(labelsAfter(`${scramble} ${lines[at]}`))).toBe(true);
});

test('one thread and several find the same solutions', () => {
  const [one, two] = ['1', '2'].map((threads) =>
    json([T_PERM, '--all', '--max-length', '12', '--threads', threads]),
  );
  expect(two).toEqual(one);
  expect(new Set(one[0].solutions.map((solution) => oracleSolves(`${T_PERM} ${solution}`)))).toEqual(
    new Set([true]),
  );
}, 30_000);

test('free turns of the top are in brackets', () => {
  const [{ solutions }] = json([`U ${ANTISUNE} U2`, '--moves', 'RU', '--auf']);
  expect(solutions).toEqual(["(U2) R U R' U R U2 R' (U')"]);
});

test('grey stickers may end anywhere, and solve points to find', () => {
  const start = labelsAfter(`${ANTISUNE} R U R'`);
  const text = start.map((sticker) => GREY_TOP[sticker]).join('');
  expect(json([text])).toEqual([{ solutions: ["R U' R'"], complete: true }]);
  expect(cubist(['solve', text]).stderr).toContain('cubist find');
});

test('a cube at its goal has the empty solution, and one too far away has none', () => {
  expect(json(['U', '--goal', 'f2l', '--count', '3'])).toEqual([{ solutions: [''], complete: true }]);
  expect(json([ANTISUNE, '--max-length', '6'])).toEqual([{ solutions: [], complete: true }]);
  expect(cubist(['find', ANTISUNE, '--max-length', '6'])).toEqual({
    stdout: '',
    stderr: 'There is no solution of at most 6 moves.\n',
    status: 1,
  });
});

test.each([
  ['unreachable', 1, [T_PERM, '--moves', 'RU']],
  ['unknown-goal', 2, ['R', '--goal', 'pll']],
  ['unknown-layer', 2, ['R', '--moves', 'RUx']],
  ['grey-goal', 1, [GREY_TOP, '--goal', 'oll']],
  ['impossible-stickers', 1, [GREY_TOP.replace('X', 'D')]],
  ['impossible-stickers', 1, [oracleFacelets('', { EDGES: [0] }).replace('U', 'X')]],
  ['empty', 1, []],
])('%s is an error with status %i, in both languages', (code, status, words) => {
  expect(json(words)[0].error.code).toBe(code);
  expect(cubist(['find', ...words, '--lang', 'ko'])).toEqual({
    stdout: '',
    stderr: expect.stringMatching(/[가-힣]/),
    status,
  });
});

test('a count and all conflict', () => {
  expect(cubist(['find', 'R', '--all', '--count', '2']).status).toBe(2);
  expect(() => find('R', { all: true, count: 2 })).toThrow(RangeError);
});

test('a time limit cuts the list short, and says so', () => {
  const { stdout, stderr, status } = cubist(['find', 'R U', '--all', '--max-length', '30', '--time', '500']);
  expect([linesOf(stdout)[0], stderr, status]).toEqual(["U' R'", expect.stringContaining('cut short'), 0]);
  expect(json([FAR, '--time', '50'])).toEqual([{ solutions: [], complete: false }]);
});

test.each(['1', '2'])(
  'solutions come as they are found, and Ctrl+C ends the search on %s threads',
  async (threads) => {
    const words = ['find', 'R U', '--all', '--max-length', '30', '--threads', threads];
    const child = spawn(process.execPath, [CLI, ...words], { env: ENV });
    const warned = once(child.stderr, 'data');
    expect(String(await once(child.stdout, 'data'))).toMatch(/^U' R'\n/);
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(String(await warned)).toContain('cut short');
  },
);

test.each(Object.keys(SAVED_AS))('a batch saved as %s is read', (way) => {
  const file = scratchFile('cubes.txt', SAVED_AS[way]('R U\nF2\n'));
  expect(cubist(['find', '--batch', '--all', '--file', file]).stdout).toBe("U' R'\n\nF2\n\n");
});

test('both entries of the library answer as the command does', async () => {
  const [expected] = json([ANTISUNE, '--moves', 'RU', '--count', '4']);
  const seen = [];
  const onProgress = ({ found }) => seen.push(...found);
  expect(find(apply(ANTISUNE), { moves: 'RU', count: 4 })).toEqual(expected);
  expect(await findInNode(ANTISUNE, { moves: 'RU', count: 4, onProgress })).toEqual(expected);
  expect(seen).toEqual(expected.solutions);
  expect(() => find(T_PERM, { moves: 'RU' })).toThrow(
    expect.objectContaining({ name: 'CubistError', code: 'unreachable' }),
  );
  await expect(findInNode('R', { goal: 'pll' })).rejects.toMatchObject({
    name: 'RangeError',
    code: 'unknown-goal',
  });
});

test('the library stops at a time limit or an abort', async () => {
  const cutShort = { solutions: [], complete: false };
  expect(find(FAR, { time: 50 })).toEqual(cutShort);
  expect(await findInNode(FAR, { threads: 1, signal: AbortSignal.timeout(50) })).toEqual(cutShort);
});
