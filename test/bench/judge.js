import assert from 'node:assert';
import { scramble } from '../../dist/node/index.js';
import { CLI, node, peer, race, report, weighed } from './measure.js';

const movesOf = (seed) =>
  scramble({ seed, scrambler: 'classic' })
    .split(' ')
    .map((move) => move[0] + (move[1] ? '-' : '+'));
const oneCase = (_, index) =>
  Array.from({ length: 34 }, (_, part) => movesOf(index * 34 + part))
    .flat()
    .slice(0, 1000);
const input = `1000\n${Array.from({ length: 1000 }, oneCase)
  .map((moves) => `1000\n${moves.join(' ')}\n`)
  .join('')}`;

const measured = weighed(['judge'], input);
assert.equal(measured.stdout, node([peer('judge.js')], input).stdout);

const [ours, theirs] = race(
  5,
  () => node([CLI, 'judge'], input),
  () => node([peer('judge.js')], input),
);
const { megabytes } = measured;
const figures = `${ours.toFixed(0)} ms, cubing ${theirs.toFixed(0)} ms, ${(theirs / ours).toFixed(1)}×`;
report('1,000 cases of 1,000 moves, whole process', figures, '250 ms', ours <= 250);
report('peak memory', `${megabytes.toFixed(0)} MB`, '128 MB', megabytes <= 128);

for (const oneCase of ['0\n', '1 R+\n']) {
  const count = Math.floor((32 * 2 ** 20 - 10) / oneCase.length);
  const [ms] = race(1, () => node([CLI, 'judge'], `${count}\n${oneCase.repeat(count)}`));
  report(`32 MiB of ${JSON.stringify(oneCase)}`, `${ms.toFixed(0)} ms`);
}
