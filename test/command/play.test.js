import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, cubist, ENV } from '../support/command.js';
import { casePath } from '../support/cubes.js';

const timeless = (output) => output.replace(/\d\d:\d\d/, 'mm:ss');

test('the classic run, to the byte', () => {
  const shown = readFileSync(casePath('console.txt'), 'utf8').replace(/(?<=CUBE> ).*\n/g, '');
  expect(timeless(cubist(['play', '--lang', 'ko'], "FRR'U2R\nQ\n").stdout)).toBe(timeless(shown));
});

test('a solving line ends the game, in the language of the locale', () => {
  const { stdout, status } = cubist(['--scramble', 'BRF2F'], 'F’F’F’R’B’\nR\n', { LC_ALL: 'ko_KR.UTF-8' });
  expect(stdout).toMatch(/^초기상태 : BRF2F\n/);
  expect(timeless(stdout)).toMatch(
    /\n축하합니다!!! 정답입니다!!!\n경과시간: mm:ss\n조작갯수: 5\n이용해주셔서 감사합니다. 뚜뚜뚜.\n$/,
  );
  expect(status).toBe(0);
});

test('the count runs across scrambles, and undo gives its share back', () => {
  const { stdout } = cubist(['--seed', '1'], 'r2 x s u\nf2 d\nundo\nreset\nundo\n');
  expect(stdout).toMatch(/Newly scrambled Rubik's cube\n([URFDLB]'? ?){30}\n/);
  expect(stdout).toContain('Moves: 4\n');
});

test('a bad line changes nothing, and its caret allows for wide characters', () => {
  const { stdout, stderr, status } = cubist([], 'Ｒ Ｕ \x1b[2J\n');
  expect(stderr).toMatch(
    /^Line 1, column 5: “<U\+001B>” is not a move.*\n {2}Ｒ Ｕ <U\+001B>\[2J\n {8}\^{8}\n$/,
  );
  expect([stdout.includes('Moves: 0'), status]).toEqual([true, 0]);
});

test('no line of a fast pipe is lost', () => {
  expect(cubist([], `F\n${'R\n'.repeat(5000)}`).stdout).toContain('Moves: 5001\n');
});

test('Ctrl+C prints the summary', async () => {
  const child = spawn(process.execPath, [CLI], { env: ENV });
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  await expect.poll(() => output, { timeout: 30_000 }).toContain('CUBE> ');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(output).toContain('Thank you for playing');
});
