import { review, scramble, solve } from '../../dist/node/index.js';
import { report } from './measure.js';

const solves = Array.from({ length: 500 }, (_, seed) => {
  const setup = scramble({ seed, scrambler: 'random-moves' });
  const moves = solve(setup, { method: 'cfop' }).solution.split(' ');
  return { setup, ms: 200 * moves.length, moves: moves.map((move, at) => `${move}@${200 * at}`).join(' ') };
});

function secondsToReview(count) {
  const session1 = Array.from({ length: count }, (_, at) => {
    const { setup, ms, moves } = solves[at % solves.length];
    return [[0, ms], setup, '', 1.6e9 + 100 * at, [moves, '333']];
  });
  const file = JSON.stringify({ session1 });
  const start = performance.now();
  const reviewed = review(file).filter(({ method }) => method).length;
  return { reviewed, seconds: (performance.now() - start) / 1000 };
}

const { reviewed, seconds } = secondsToReview(10_000);
report('reviewing 10,000 solves', `${seconds.toFixed(1)} s, ${reviewed} with steps`, '10 s', seconds <= 10);
