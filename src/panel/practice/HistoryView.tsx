import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatResult, resultOf, type Solve } from '../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { useServices, useText } from '../services.ts';
import { FileButtons } from './FileButtons.tsx';
import type { Practice } from './practice.ts';
import { SolveDetails } from './SolveDetails.tsx';
import { Trend } from './Trend.tsx';

export function HistoryView({ practice }: { practice: Practice }): JSX.Element {
  const { logbook } = practice;
  const text = useText(PRACTICE_TEXT);
  const { statistics, latest } = logbook.shown.value;
  return (
    <>
      <Sessions practice={practice} />
      <Figures practice={practice} />
      <Trend results={[...statistics.results]} />
      <FileButtons practice={practice} />
      <div class="solves">
        {latest.map((solve) => (
          <Entry key={solve.id} solve={solve} practice={practice} />
        ))}
      </div>
      {latest.length === logbook.listed && (
        <button type="button" onClick={() => logbook.showMore()}>
          {text.more}
        </button>
      )}
    </>
  );
}

function Sessions({ practice }: { practice: Practice }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { session } = practice.choices.value;
  const typed = useSignal('');
  const add = (event: Event): void => {
    event.preventDefault();
    void practice.logbook.merge({ sessions: [typed.value.trim()] });
    practice.choose({ session: typed.value.trim() });
    typed.value = '';
  };
  return (
    <form class="row sessions" onSubmit={add}>
      <select
        aria-label={text.session}
        value={session}
        onChange={(event) => practice.choose({ session: event.currentTarget.value })}
      >
        {[...new Set([...practice.logbook.shown.value.sessions, session])].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <input
        type="text"
        aria-label={text.newSession}
        placeholder={text.newSession}
        maxLength={60}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <button type="submit" disabled={!typed.value.trim()}>
        {text.add}
      </button>
    </form>
  );
}

function Figures({ practice }: { practice: Practice }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { results, best, mean, averages } = practice.logbook.shown.value.statistics;
  const columns = [[text.single, { current: results.at(-1), best }] as const, ...Object.entries(averages)];
  return (
    <table class="averages">
      <caption class="muted">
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

function Entry({ solve, practice }: { solve: Solve; practice: Practice }): JSX.Element {
  const { language } = useServices();
  const text = useText(PRACTICE_TEXT);
  const open = useSignal(false);
  const date =
    solve.at > 0 &&
    new Date(solve.at).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <details onToggle={(event) => (open.value = event.currentTarget.open)}>
      <summary class="row">
        <b>
          {formatResult(resultOf(solve))}
          {solve.penalty > 0 && '+'}
        </b>
        <span class="grow">
          {[solve.assisted && text.assisted, solve.comment].filter(Boolean).join(' · ')}
        </span>
        <span class="muted">{date}</span>
      </summary>
      {open.value && <SolveDetails solve={solve} practice={practice} />}
    </details>
  );
}
