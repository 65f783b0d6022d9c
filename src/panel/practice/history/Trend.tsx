import type { JSX } from 'preact';
import { formatResult } from '../../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../../text/page/practice.ts';
import { useText } from '../../page.ts';

const MOST_POINTS = 120;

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
  const least = Math.min(...points);
  const most = Math.max(...points);
  const line = points
    .map((ms, at) => [at / (points.length - 1), (most - ms) / (most - least || 1)])
    .join(' ');
  return (
    <div class="trend small muted">
      <div aria-hidden="true">
        {[most, (most + least) / 2, least].map((ms, at) => (
          <span key={at}>{formatResult(ms)}</span>
        ))}
      </div>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={text.trend}>
        <polygon points={`0,1 ${line} 1,1`} />
        <path d="M0 0H1M0 0.5H1M0 1H1" />
        <polyline points={line} />
      </svg>
    </div>
  );
}
