import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Bin, histogramOf, trendOf } from '../../../practice/insight/charts.ts';
import { formatResult } from '../../../practice/solve.ts';
import { HISTORY_TEXT } from '../../../text/en/practice.ts';
import { useText } from '../../page.ts';
import type { PracticeProps } from '../PracticeTop.tsx';
import './Charts.css';

const MOST_LABELS = 6;

export function Charts({ practice }: PracticeProps): JSX.Element | null {
  const figures = practice.sessions.figures.value;
  const trend = useMemo(() => trendOf(figures.statistics.results), [figures]);
  const bins = useMemo(() => histogramOf(figures.statistics.results), [figures]);
  if (trend.points.length < 2) return null;
  return (
    <div class="charts small">
      <Trend {...trend} />
      <Histogram bins={bins} />
    </div>
  );
}

function Trend({ points, run }: ReturnType<typeof trendOf>): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const least = Math.min(...points);
  const most = Math.max(...points);
  const line = points
    .map((ms, at) => [at / (points.length - 1), (most - ms) / (most - least || 1)])
    .join(' ');
  return (
    <figure>
      <figcaption>
        <b>{text.trend}</b> <span class="muted">{text.trendOf(run)}</span>
      </figcaption>
      <div class="trend muted">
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
    </figure>
  );
}

function Histogram({ bins }: { bins: readonly Bin[] }): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const most = Math.max(...bins.map(({ count }) => count));
  const labelEvery = Math.ceil(bins.length / MOST_LABELS);
  return (
    <figure>
      <figcaption>
        <b>{text.histogram}</b>
      </figcaption>
      <ol class="histogram muted">
        {bins.map(({ from, count }, at) => (
          <li key={from} title={text.bin(formatResult(from), count)} style={{ '--share': count / most }}>
            <span class="spoken">{text.bin(formatResult(from), count)}</span>
            <i />
            <span aria-hidden="true">
              {at % labelEvery === 0 && formatResult(from).replace(/(\.00|(?<=\.\d)0)$/, '')}
            </span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
