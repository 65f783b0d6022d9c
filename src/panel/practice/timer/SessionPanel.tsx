import type { JSX } from 'preact';
import { formatSingle } from '../../../practice/posted.ts';
import { formatResult, resultOf } from '../../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Segments } from '../../ui/controls/Segments.tsx';
import { type PracticeProps, UndoRow } from '../PracticeTop.tsx';
import { SolveDetails } from '../SolveDetails.tsx';
import { SoundSwitch } from './SmartScramble.tsx';
import './SessionPanel.css';

const LATEST_SHOWN = 5;

export function SessionFigures({ practice: { sessions } }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { best, averages, results } = sessions.figures.value.statistics;
  const figures = { [text.best]: best, ao5: averages.ao5.current, ao12: averages.ao12.current };
  const latest = sessions.counted.value.slice(-LATEST_SHOWN).toReversed();
  return (
    <div class="session-figures stack tight">
      <dl>
        {Object.entries(figures).map(([name, ms]) => (
          <div key={name}>
            <dt class="small muted">{name}</dt>
            <dd class="large">{formatResult(ms)}</dd>
          </div>
        ))}
      </dl>
      <p class="small muted">
        {sessions.name.value} · {text.count(results.length)}
      </p>
      <ol class="small muted">
        {latest.map((solve) => (
          <li key={solve.id}>{formatResult(resultOf(solve))}</li>
        ))}
      </ol>
    </div>
  );
}

/** A deletion takes its place, so that a second press cannot delete the solve before. */
export function LastSolve({ practice }: PracticeProps): JSX.Element | null {
  const text = useText(PRACTICE_TEXT);
  const solve = practice.sessions.last.value;
  const undo = practice.sessions.lastUndo.value;
  if (undo?.deed.kind !== 'deleted' && !solve) return null;
  return (
    <section class="last-solve stack tight" aria-label={text.lastSolve}>
      {undo?.deed.kind === 'deleted' ? (
        <UndoRow undo={undo} practice={practice} />
      ) : (
        solve && (
          <>
            <p class="small muted">
              {text.lastSolve}: <b>{formatSingle(solve)}</b>
            </p>
            <SolveDetails
              key={solve.id}
              solve={solve}
              practice={practice}
              hasReview={practice.timer.pad !== undefined}
            />
          </>
        )
      )}
    </section>
  );
}

export function TimerChoices({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { mode, inspection } = practice.choices.value;
  return (
    <div class="buttons">
      {practice.timer.smart.isInUse.value ? (
        <SoundSwitch practice={practice} />
      ) : (
        <Segments
          label={text.mode}
          value={mode}
          options={text.modes}
          onChange={(chosen) => practice.choose({ mode: chosen })}
        />
      )}
      <Button pressed={inspection} onClick={() => practice.choose({ inspection: !inspection })}>
        {text.inspection}
      </Button>
    </div>
  );
}
