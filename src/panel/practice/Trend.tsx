import type { JSX } from 'preact';
import { formatResult } from '../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { useText } from '../services.ts';

const MOST_POINTS = 120;
const [WIDTH, HEIGHT, LEFT] = [380, 70, 46];

/** Finished times, oldest first. In a long session each point is the mean of a run of them. */
export function Trend({ results }: { results: readonly number[] }): JSX.Element | null {
  const text = useText(PRACTICE_TEXT);
  const finished = results.filter(Number.isFinite);
  const run = Math.ceil(finished.length / MOST_POINTS);
  if (finished.length < 2) return null;
  const points = Array.from({ length: Math.ceil(finished.length / run) }, (_, at) => {
    const some = finished.slice(at * run, (at + 1) * run);
    return some.reduce((sum, ms) => sum + ms) / some.length;
  });
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const placed = points.map((ms, at) => [
    LEFT + ((WIDTH - LEFT - 2) * at) / (points.length - 1),
    6 + ((HEIGHT - 12) * (most - ms)) / (most - least || 1),
  ]);
  return (
    <svg class="trend" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={text.trend}>
      <path d={`M${LEFT} 6H${WIDTH}M${LEFT} ${HEIGHT - 6}H${WIDTH}`} />
      <text y="10">{formatResult(most)}</text>
      <text y={HEIGHT - 2}>{formatResult(least)}</text>
      <polyline points={placed.join(' ')} />
    </svg>
  );
}
