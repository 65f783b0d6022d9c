import type { JSX } from 'preact';
import { type Phase, readingOf } from '../../app/practice/phase.ts';
import { formatResult, resultOf } from '../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { useText } from '../page.ts';
import { Button } from '../ui/Button.tsx';
import { Segments } from '../ui/Segments.tsx';
import { useTicking } from '../ui/useTicking.ts';
import type { PracticeProps } from './PracticeTop.tsx';
import { SolveDetails } from './SolveDetails.tsx';
import './TimerParts.css';

const TICK_MS = 50;
const LATEST_SHOWN = 5;

/** The time, and one line under it. Between solves it shows the last one. */
export function Clock({ practice, phase }: PracticeProps & { phase: Phase }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { logbook } = practice;
  const reading = readingOf(phase, performance.now());
  useTicking(reading !== undefined, TICK_MS);
  const last = phase.name === 'idle' ? logbook.lastShown.value : undefined;
  const saving =
    last && last.state !== 'unsaved' && text[last.state] + (last.solve.assisted ? `, ${text.assisted}` : '');
  const prompt = usePrompt({ practice }, phase);
  const time = reading?.time ?? formatResult(last ? resultOf(last.solve) : 0);
  return (
    <>
      <b
        class="clock"
        data-testid="timer"
        data-state={phase.name}
        data-solves={logbook.shown.value.statistics.results.length}
        data-long={time.length > 5}
      >
        {time}
      </b>
      <span class="prompt muted" aria-live="polite">
        {[reading?.call && text.call(reading.call), saving, prompt].filter(Boolean).join(' · ')}
      </span>
    </>
  );
}

function usePrompt({ practice: { choices, timers } }: PracticeProps, { name }: Phase): string {
  const text = useText(PRACTICE_TEXT);
  const { mode, inspection } = choices.value;
  if (mode === 'real' && !timers.real.scramble.value) return text.scrambling;
  return mode === 'real' && inspection && name === 'idle' ? text.toInspect : text.prompts[mode][name];
}

export function SessionFigures({ practice: { logbook, choices } }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { statistics, latest } = logbook.shown.value;
  const figures = {
    [text.best]: statistics.best,
    ao5: statistics.averages.ao5.current,
    ao12: statistics.averages.ao12.current,
  };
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
        {text.session} {choices.value.session} · {text.count(statistics.results.length)}
        {latest.length > 0 &&
          `\n${latest
            .slice(0, LATEST_SHOWN)
            .map((solve) => formatResult(resultOf(solve)))
            .join('   ')}`}
      </p>
    </div>
  );
}

export function LastSolve({ practice }: PracticeProps): JSX.Element | null {
  const last = practice.logbook.lastShown.value;
  return last?.state === 'saved' ? (
    <SolveDetails key={last.solve.id} solve={last.solve} practice={practice} />
  ) : null;
}

export function TimerOptions({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { mode, inspection } = practice.choices.value;
  return (
    <div class="buttons">
      <Segments
        label={text.mode}
        value={mode}
        options={text.modes}
        onChange={(chosen) => practice.choose({ mode: chosen })}
      />
      <Button pressed={inspection} onClick={() => practice.choose({ inspection: !inspection })}>
        {text.inspection}
      </Button>
    </div>
  );
}
