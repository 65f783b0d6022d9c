import type { JSX } from 'preact';
import { HISTORY_TEXT } from '../../../text/en/practice.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Unsupported } from '../../ui/Unsupported.tsx';
import { Coach } from '../coach/Coach.tsx';
import { type PracticeProps, PracticeTop } from '../PracticeTop.tsx';
import { Averages } from './Averages.tsx';
import { Charts } from './Charts.tsx';
import { Files } from './Files.tsx';
import './HistoryView.css';
import { SessionChoice, SessionTools, Undos } from './SessionTools.tsx';
import { SolveList } from './SolveList.tsx';

export function HistoryView({ practice }: PracticeProps): JSX.Element {
  const { sessions, store } = practice;
  const hasSolves = sessions.solves.value.length > 0;
  return (
    <div class="history">
      <div class="history-views stack">
        <PracticeTop practice={practice} />
        <SessionChoice practice={practice} />
      </div>
      <div class="history-main">
        {hasSolves && (
          <div class="averages-card">
            <Averages practice={practice} />
          </div>
        )}
        {hasSolves && <Charts practice={practice} />}
        {!hasSolves && store.isLoaded.value && <Empty practice={practice} />}
        {(hasSolves || store.records.value.size > 0) && <Coach practice={practice} />}
        {hasSolves && <Unsupported what="persistence" />}
        <Files practice={practice} />
      </div>
      <div class="history-side stack">
        <SessionTools practice={practice} />
        <Undos practice={practice} />
        <SolveList key={sessions.name.value} practice={practice} />
      </div>
    </div>
  );
}

function Empty({ practice }: PracticeProps): JSX.Element {
  const text = useText(HISTORY_TEXT);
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
