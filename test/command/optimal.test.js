import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { CLI, cubist, ENV } from '../support/command.js';
import { cases } from '../support/cubes.js';
import { oracleFacelets, oracleSolves } from '../support/oracle.js';

const SUPERFLIP = 'UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB';
const OPTIMAL = ['solve', '--method', 'optimal', '--json'];

const start = (words) => spawn(process.execPath, [CLI, ...words], { env: ENV });
const solves = (cube, { solution }) => oracleFacelets(`(${solution})'`) === cube;

test('it makes and keeps its tables, and proves the known lengths', () => {
  const known = cases('optimal.json').filter(({ shortest }) => shortest <= 13);
  expect(known).not.toEqual([]);
  const { stdout } = cubist([...OPTIMAL, '--batch'], known.map(({ cube }) => cube).join('\n'));
  const reports = stdout.trim().split('\n').map(JSON.parse);
  expect(reports).toMatchObject(known.map(({ shortest }) => ({ length: shortest, shortest: true })));
  expect(known.every(({ cube }, at) => solves(cube, reports[at]))).toBe(true);
  expect(readdirSync(ENV.CUBIST_CACHE)).toEqual([expect.stringMatching(/^optimal.*\.bin$/)]);
}, 300_000);

test('with too little time it gives the best so far, and says so', () => {
  const { stdout, stderr, status } = cubist([...OPTIMAL, SUPERFLIP, '--time', '100']);
  const report = JSON.parse(stdout);
  expect([status, report.shortest, solves(SUPERFLIP, report)]).toEqual([0, false, true]);
  expect(stderr).toContain('not proved');
});

test('Ctrl+C ends a batch with the best so far', async () => {
  const child = start([...OPTIMAL, '--batch']);
  child.stdin.write(`R\n${SUPERFLIP}\n`);
  await once(child.stdout, 'readable');
  const [output, ending] = [text(child.stdout), once(child, 'exit')];
  // Between two cubes there is no best so far, and a pipe is told nothing when the next search starts.
  await setTimeout(1000);
  child.kill('SIGINT');
  const reports = (await output).trim().split('\n').map(JSON.parse);
  expect(await ending).toEqual([130, null]);
  expect(reports).toMatchObject([{ solution: "R'", shortest: true }, { shortest: false }]);
  expect(solves(SUPERFLIP, reports[1])).toBe(true);
});

test('a batch on several threads keeps its order, errors included', () => {
  const scrambles = cubist(['scramble', '--count', '150', '--seed', '3', '--scrambler', 'random-moves'])
    .stdout.trim()
    .split('\n');
  const { stdout, status } = cubist(
    ['solve', '--batch', '--threads', '3'],
    scrambles.with(140, 'K').join('\n'),
  );
  const wrong = stdout
    .trim()
    .split('\n')
    .flatMap((line, at) => (!line.startsWith('error') && oracleSolves(`${scrambles[at]} ${line}`) ? [] : at));
  expect([status, stdout.trim().split('\n').length, wrong]).toEqual([1, 150, [140]]);
});
