import { scramble, solve } from '../../dist/node/index.js';
import { mean, report } from './measure.js';

const scrambles = Array.from({ length: 1000 }, (_, seed) => scramble({ seed }));

for (const [method, longest] of [
  ['beginner', 140],
  ['cfop', 58],
]) {
  solve(scrambles[0], { method });
  const start = performance.now();
  const length = mean(scrambles.map((moves) => solve(moves, { method }).length));
  const ms = (performance.now() - start) / scrambles.length;
  report(
    method,
    `a mean of ${length.toFixed(1)} moves, ${ms.toFixed(1)} ms a lesson`,
    `${longest} moves`,
    length <= longest,
  );
}
