import type { JSX } from 'preact';
import { COACH_TEXT } from '../../../text/en/coach.ts';
import { STEP_NAMES } from '../../../text/en/steps.ts';
import { useText } from '../../page.ts';
import type { PracticeProps } from '../PracticeTop.tsx';

export function StepTrends({ practice }: PracticeProps): JSX.Element | null {
  const text = useText(COACH_TEXT);
  const names = useText(STEP_NAMES);
  const trends = practice.coach.trends.value;
  if (trends.length === 0) return null;
  return (
    <div class="coach-card">
      <h3>
        {text.trends} <span class="step-trends-note small muted">{text.trendsOf}</span>
      </h3>
      <ol class="step-trends">
        {trends.map(({ step, usual, points }, at) => (
          <li key={at}>
            <p class="row">
              <span class="grow small muted">{step ? names[step] : text.phase(at + 1)}</span>
              <b>{text.seconds(usual)}</b>
            </p>
            {points.length > 1 && <Line points={points} />}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Its scale begins at nought, so that chance does not look like a trend. */
function Line({ points }: { points: readonly number[] }): JSX.Element {
  const label = useText(COACH_TEXT).trend(points[0], points[points.length - 1]);
  const most = Math.max(1, ...points);
  const line = points.map((ms, at) => [at / (points.length - 1), 1 - ms / most]).join(' ');
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={label}>
      <title>{label}</title>
      <polygon points={`0,1 ${line} 1,1`} />
      <polyline points={line} />
    </svg>
  );
}
