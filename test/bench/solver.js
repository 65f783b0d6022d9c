import min2phase from 'min2phase.js';
import assert from 'node:assert';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { apply, facelets, scramble } from '../../dist/node/index.js';
import { oracleFacelets, oracleSolves } from '../support/oracle.js';
import { CLI, mean, node, peer, race, report } from './measure.js';

const scrambles = Array.from(
  { length: 5000 },
  (_, seed) => `${scramble({ seed, scrambler: 'random-moves' })} ${scramble({ seed, scrambler: 'classic' })}`,
);
const many = scrambles.map((moves) => facelets(apply(moves)));
const cubes = many.slice(0, 500);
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
const folder = mkdtempSync(join(tmpdir(), 'cubist-'));
const run = (cache, some, ...words) =>
  node([CLI, 'solve', '--batch', ...words], some.join('\n'), { CUBIST_CACHE: join(folder, cache) });
const ours = (some, ...words) => run('kept', some, '--threads', '1', ...words);
const theirs = (some) => node([peer('solve.cjs')], some.join('\n'));
const beside = (a, b) => `${a.toFixed(0)} ms, min2phase.js ${b.toFixed(0)} ms`;

checked(theirs(cubes.slice(0, 20)));
const [uncached] = race(1, () => checked(ours(many)));
const [one, two, theirAll] = race(
  3,
  () => ours(many),
  () => run('kept', many, '--threads', '2'),
  () => theirs(many),
);
report(
  '5,000 cubes, one thread',
  `${beside(one, theirAll)}, ${(theirAll / one).toFixed(2)}×`,
  '4×',
  theirAll / one >= 4,
);
report('  with nothing cached, and replayed', `${uncached.toFixed(0)} ms`);
report('  with two threads', `${two.toFixed(0)} ms, ${(one / two).toFixed(2)}×`, '1.7×', one / two >= 1.7);

let round = 0;
const [first, theirFirst] = race(
  21,
  () => run('empty', [cubes[++round]]),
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
  '18.5',
  length <= 18.5,
);

const [unit] = race(3, () => theirs(cubes));
function inUnits(what, target, count, task) {
  const units = race(1, task)[0] / count / unit;
  report(
    what,
    `${(units * unit).toFixed(0)} ms, ${units.toFixed(2)} units`,
    target && String(target),
    units <= target,
  );
}
report('a unit, min2phase.js on 500 cubes', `${unit.toFixed(0)} ms`);
let seed = 1;
const halfTurn = () => `${'URFDLB'[((seed = (seed * 48_271) % 2_147_483_647) >> 8) % 6]}2`;
inUnits('20 cubes of half turns', 1, 1, () =>
  run(
    'empty',
    Array.from({ length: 20 }, () => Array.from({ length: 99 }, halfTurn).join(' ')),
    '--threads',
    '1',
  ),
);

const known = JSON.parse(readFileSync(new URL('../cases/optimal.json', import.meta.url), 'utf8'));
function proved(some) {
  const reports = run(
    'kept',
    some.map(({ cube }) => cube),
    '--method',
    'optimal',
    '--json',
  )
    .stdout.trim()
    .split('\n')
    .map(JSON.parse);
  some.forEach(({ cube, shortest }, at) => {
    assert(
      reports[at].shortest &&
        reports[at].length === shortest &&
        oracleFacelets(`(${reports[at].solution})'`) === cube,
    );
  });
}
const [scrambled, plls] = [known.slice(0, -21), known.slice(-21)];
const ofLength = (length) => scrambled.filter(({ shortest }) => shortest === length);
inUnits('optimal: making the tables', 20, 1, () => proved(ofLength(13).slice(0, 1)));
for (const [what, target, some] of [
  ['a 14-move cube', 0.1, ofLength(14)],
  ['a 16-move cube', 2, ofLength(16)],
  ['a 17-move cube', undefined, ofLength(17)],
  ['a PLL', 1, plls],
])
  inUnits(`optimal: ${what}`, target, some.length, () => proved(some));
inUnits('optimal: a 14-move cube in a process of its own', undefined, ofLength(14).length, () =>
  ofLength(14).forEach((each) => proved([each])),
);
rmSync(folder, { recursive: true });

const weigh = `import { solve } from '${new URL('../../dist/node/index.js', import.meta.url).href}';
solve('R'); gc(); await new Promise(setImmediate); gc(); console.log(process.memoryUsage().arrayBuffers)`;
const megabytes = Number(node(['--expose-gc', '--input-type=module', '-e', weigh]).stdout) / 1e6;
report('tables in memory', `${megabytes.toFixed(1)} MB`, '64 MB', megabytes <= 64);
const assets = new URL('../../dist/web/assets/', import.meta.url);
const worker = readdirSync(assets)
  .filter((name) => /^(worker|jobs)-/.test(name))
  .map((name) => readFileSync(new URL(name, assets)));
const kilobytes = gzipSync(Buffer.concat(worker)).length / 1000;
report('to download, gzipped', `${kilobytes.toFixed(0)} kB`, '3 MB', kilobytes <= 3000);
