import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { apply, facelets, scramble } from '../../dist/node/index.js';
import { oracleFacelets } from '../support/oracle.js';
import { CLI, node, peer, race, report } from './measure.js';

const { algorithms } = JSON.parse(readFileSync(new URL('../cases/find.json', import.meta.url), 'utf8'));
const LAYERS = [...new Set(algorithms.map(({ moves }) => moves))];
const scrambles = Array.from({ length: 1000 }, (_, seed) => scramble({ seed }));

const find = (cubes, ...words) =>
  node([CLI, 'find', '--batch', '--json', '--threads', '1', ...words], cubes.join('\n'))
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line).solutions);
const casesIn = (layers) => algorithms.filter(({ moves }) => moves === layers);
const findCases = (...words) =>
  LAYERS.flatMap((layers) =>
    find(
      casesIn(layers).map(({ cube }) => cube),
      '--moves',
      layers,
      ...words,
    ),
  );

const found = findCases('--all');
LAYERS.flatMap(casesIn).forEach(({ cube, count }, at) =>
  assert.deepEqual(
    found[at].map((solution) => oracleFacelets(`(${solution})'`)),
    Array(count).fill(cube),
  ),
);
const unitCubes = scrambles.slice(0, 500).map((moves) => facelets(apply(moves)));
const [all, one, unit] = race(
  3,
  () => findCases('--all'),
  findCases,
  () => node([peer('solve.cjs')], unitCubes.join('\n')),
);
report(
  'every shortest solution of 40 cases',
  `${all.toFixed(0)} ms, ${(all / unit).toFixed(2)} units`,
  '1.5 units',
  all / unit <= 1.5,
);

const setups = LAYERS.flatMap(casesIn).map(({ moves }, at) => `${moves}:(${found[at][0]})'`);
// The peer takes minutes on some cases, so each of its processes is stopped once that alone has met the target.
const timeout = Math.ceil(4 * one);
let theirs = 0;
let stopped = 0;
for (const layers of LAYERS) {
  const input = setups.filter((line) => line.startsWith(`${layers}:`)).join('\n');
  const start = performance.now();
  const { status, error, stderr } = spawnSync(process.execPath, [peer('twsearch.js')], { input, timeout });
  theirs += performance.now() - start;
  if (error?.code === 'ETIMEDOUT') stopped++;
  else assert.equal(status, 0, stderr);
}
report(
  'one solution of each',
  `${one.toFixed(0)} ms, twsearch ${theirs.toFixed(0)} ms with ${stopped} of 4 stopped early, ${(theirs / one).toFixed(1)}×`,
  '3×',
  theirs / one >= 3,
);

for (const [goal, most] of Object.entries({
  cross: 1,
  eo: 1,
  eoline: 1,
  'first-block': 1,
  xcross: 50,
  eocross: 50,
})) {
  const [first, half, whole] = race(
    3,
    ...[1, 500, 1000].map((count) => () => find(scrambles.slice(0, count), '--goal', goal)),
  );
  const each = (whole - half) / 500;
  report(`${goal}, the first`, `${first.toFixed(0)} ms`, '2 s', first <= 2000);
  report('  with its tables ready', `${each.toFixed(2)} ms`, `${most} ms`, each <= most);
}
