import min2phase from 'min2phase.js';
import assert from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { apply, facelets, scramble } from '../../dist/node/index.js';
import { oracleSolves } from '../support/oracle.js';
import { CLI, mean, node, peer, race, report } from './measure.js';

// Each scramble is followed by a second, so that no cube comes with a short solution of our solver's own finding.
const scrambles = Array.from(
  { length: 500 },
  (_, seed) => `${scramble({ seed })} ${scramble({ seed, scrambler: 'classic' })}`,
);
const cubes = scrambles.map((moves) => facelets(apply(moves)));
const lengthOf = (solution) => solution.trim().split(/\s+/).length;

function checked({ stdout }) {
  const solutions = stdout.trim().split('\n');
  solutions.forEach((solution, at) =>
    assert(
      lengthOf(solution) <= 20 && oracleSolves(`${scrambles[at]} ${solution.trim().replace(/\s+/g, ' ')}`),
    ),
  );
  return solutions;
}
const ours = (some, ...words) => node([CLI, 'solve', '--batch', ...words], some.join('\n'));
const theirs = (some) => node([peer('solve.cjs')], some.join('\n'));
const beside = (a, b) => `${a.toFixed(0)} ms, min2phase.js ${b.toFixed(0)} ms`;

checked(theirs(cubes.slice(0, 20)));
const [all, theirAll] = race(
  5,
  () => ours(cubes),
  () => theirs(cubes),
);
report(
  '500 cubes to 20 moves, whole process',
  `${beside(all, theirAll)}, ${(theirAll / all).toFixed(2)}×`,
  '2×',
  theirAll / all >= 2,
);

let round = 0;
const [first, theirFirst] = race(
  21,
  () => ours([cubes[++round]]),
  () => theirs([cubes[round]]),
);
report(
  'first solution, whole process',
  `${beside(first, theirFirst)}, ${(first / theirFirst).toFixed(2)}×`,
  'at most 1.5×',
  first / theirFirst <= 1.5,
);

// The peer takes no time limit, so it is asked to go on in short bursts.
function theirLengthAfter(ms, cube) {
  const [search, end] = [new min2phase.Search(), performance.now() + ms];
  let best = search.solution(cube, 21);
  while (performance.now() < end || lengthOf(best) > 20) {
    const next = search.next(100, 0, 0);
    if (!next.startsWith('Error')) best = next;
  }
  return lengthOf(best);
}
min2phase.initFull();
const length = mean(checked(ours(cubes, '--time', '100')).map(lengthOf));
const theirLength = mean(cubes.map((cube) => theirLengthAfter(100, cube)));
report(
  'mean length after 100 ms',
  `${length.toFixed(2)}, min2phase.js ${theirLength.toFixed(2)}`,
  '18.85',
  length <= 18.85,
);

const weigh = `import { solve } from '${new URL('../../dist/node/index.js', import.meta.url).href}';
solve('R'); gc(); await new Promise(setImmediate); gc(); console.log(process.memoryUsage().arrayBuffers)`;
const megabytes = Number(node(['--expose-gc', '--input-type=module', '-e', weigh]).stdout) / 1e6;
report('tables in memory', `${megabytes.toFixed(1)} MB`, '64 MB', megabytes <= 64);
const assets = new URL('../../dist/web/assets/', import.meta.url);
const worker = readdirSync(assets)
  .filter((name) => name.startsWith('worker-'))
  .map((name) => readFileSync(new URL(name, assets)));
const kilobytes = gzipSync(Buffer.concat(worker)).length / 1000;
report('to download, gzipped', `${kilobytes.toFixed(0)} kB`, '3 MB', kilobytes <= 3000);
