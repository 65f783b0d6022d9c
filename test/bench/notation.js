import { Alg } from 'cubing/alg';
import assert from 'node:assert';
import { apply, facelets, scramble } from '../../dist/node/index.js';
import { kpuzzle, oracleFacelets } from '../support/oracle.js';
import { race, report } from './measure.js';

const text = Array.from({ length: 4000 }, (_, seed) => scramble({ seed, scrambler: 'random-moves' })).join(
  ' ',
);
assert.equal(facelets(apply(text)), oracleFacelets(text));

const [ours, theirs] = race(
  15,
  () => apply(text),
  () => kpuzzle.defaultPattern().applyAlg(new Alg(text)),
);
const figures = `${ours.toFixed(1)} ms, cubing ${theirs.toFixed(0)} ms, ${(theirs / ours).toFixed(1)}×`;
report('100,000 moves parsed and applied', figures, '20×', theirs / ours >= 20);
