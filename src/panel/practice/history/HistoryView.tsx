import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatResult, resultOf, type Solve } from '../../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../../text/page/practice.ts';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/Button.tsx';
import { type PracticeProps, PracticeTop } from '../PracticeTop.tsx';
import { SolveDetails } from '../SolveDetails.tsx';
import { Files } from './Files.tsx';
import './HistoryView.css';
import { Sessions } from './Sessions.tsx';
import { Trend } from './Trend.tsx';

export function HistoryView({ practice }: PracticeProps): JSX.Element {
  const { logbook } = practice;
  const text = useText(PRACTICE_TEXT);
  const { statistics, latest } = logbook.shown.value;
  return (
    <div class="history">
      <div class="history-views">
        <PracticeTop practice={practice} />
      </div>
      <div class="history-main stack">
        {latest.length > 0 ? <Figures practice={practice} /> : <Empty practice={practice} />}
        <Trend results={[...statistics.results]} />
        <Files practice={practice} />
      </div>
      <div class="history-side stack">
        <Sessions practice={practice} />
        <div class="solves">
          {latest.map((solve) => (
            <Entry key={solve.id} solve={solve} practice={practice} />
          ))}
        </div>
        {latest.length === logbook.listed && <Button onClick={() => logbook.showMore()}>{text.more}</Button>}
      </div>
    </div>
  );
}

function Empty({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  return (
    <div class="no-solves stack">
      <h2 class="title">{text.noSolves}</h2>
      <p class="muted">{text.firstSteps}</p>
      <Button big kind="primary" onClick={() => practice.choose({ view: 'timer' })}>
        {text.toTimer}
      </Button>
    </div>
  );
}

function Figures({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { results, best, mean, averages } = practice.logbook.shown.value.statistics;
  const columns = [[text.single, { current: results.at(-1), best }] as const, ...Object.entries(averages)];
  return (
    <table class="averages">
      <caption class="large">
        {text.count(results.length)} · {text.mean} {formatResult(mean)}
      </caption>
      <tbody>
        <tr>
          <td />
          {columns.map(([name]) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
        {(['current', 'best'] as const).map((kind) => (
          <tr key={kind}>
            <th scope="row">{text[kind]}</th>
            {columns.map(([name, figures]) => (
              <td key={name}>{formatResult(figures[kind])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Entry({ solve, practice }: PracticeProps & { solve: Solve }): JSX.Element {
  const language = useLanguage();
  const text = useText(PRACTICE_TEXT);
  const open = useSignal(false);
  const date =
    solve.at > 0 && new Date(solve.at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const noteToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    open.value = currentTarget.open;
  };
  return (
    <details onToggle={noteToggle}>
      <summary class="row">
        <b>
          {formatResult(resultOf(solve))}
          {solve.penalty > 0 && '+'}
        </b>
        <span class="grow small">
          {[solve.assisted && text.assisted, solve.comment].filter(Boolean).join(' · ')}
        </span>
        <span class="muted small">{date}</span>
      </summary>
      {open.value && <SolveDetails solve={solve} practice={practice} />}
      {open.value && (
        <p class="notation muted small" translate={false}>
          {solve.scramble}
        </p>
      )}
    </details>
  );
}
