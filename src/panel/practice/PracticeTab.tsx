import type { JSX } from 'preact';
import { formatResult, resultOf } from '../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { focusOnArrival } from '../actions.ts';
import { oncePerPage, useServices, useText } from '../services.ts';
import { DrillView } from './DrillView.tsx';
import { exportAs } from './FileButtons.tsx';
import { HistoryView } from './HistoryView.tsx';
import { type Practice, practiceOf } from './practice.ts';
import './PracticeTab.css';
import { Segments } from './Segments.tsx';
import { watchSpaceBar } from './space-bar.ts';
import { TimerView } from './TimerView.tsx';

const CONTENTS = { timer: TimerView, history: HistoryView, drills: DrillView };

const wired = oncePerPage((services) => {
  watchSpaceBar(practiceOf(services));
  return practiceOf(services);
});

export function PracticeTab(): JSX.Element {
  const practice = wired(useServices());
  const text = useText(PRACTICE_TEXT);
  const { view } = practice.choices.value;
  const Content = CONTENTS[view];
  return (
    <>
      <Segments value={view} options={text.views} onChange={(chosen) => practice.choose({ view: chosen })} />
      <Trouble practice={practice} />
      <Deleted practice={practice} />
      <Content practice={practice} />
    </>
  );
}

function Trouble({ practice: { logbook } }: { practice: Practice }): JSX.Element | null {
  const text = useText(PRACTICE_TEXT);
  const times = logbook.unsaved.value.map((solve) => formatResult(resultOf(solve))).join(', ');
  if (!times)
    return logbook.failed.value ? (
      <p class="error" role="alert">
        {text.failed}
      </p>
    ) : null;
  return (
    <div class="card fields">
      <p class="error" role="alert">
        {text.unsaved(times)}
      </p>
      <div class="buttons">
        <button type="button" onClick={() => logbook.retry()}>
          {text.retry}
        </button>
        <button type="button" class="primary" onClick={() => exportAs('backup', logbook)}>
          {text.backup}
        </button>
      </div>
    </div>
  );
}

function Deleted({ practice: { logbook } }: { practice: Practice }): JSX.Element | null {
  const text = useText(PRACTICE_TEXT);
  const solve = logbook.deleted.value;
  if (!solve) return null;
  return (
    <div class="card row">
      <p class="grow">{text.removed(formatResult(resultOf(solve)))}</p>
      <button key={solve.id} type="button" ref={focusOnArrival} onClick={() => logbook.restore(solve)}>
        {text.restore}
      </button>
    </div>
  );
}
