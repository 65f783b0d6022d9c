import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Phase, clockDisplay } from '../../../app/practice/phase.ts';
import { formatResult, resultOf } from '../../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useApp, useText } from '../../page.ts';
import { useTicking } from '../../ui/useTicking.ts';
import type { PracticeProps } from '../PracticeTop.tsx';
import './Clock.css';

interface Props extends PracticeProps {
  phase: Phase;
  prompt: string;
  /** What it shows between solves. */
  resting?: string;
  /** The words for a personal best, above the prompt. */
  newBest?: string;
}

const TICK_MS = 50;

/** The time, and what to do next. */
export function Clock({ practice, phase, prompt, resting, newBest }: Props): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const display = clockDisplay(phase, performance.now());
  useTicking(display !== undefined, TICK_MS);
  const time = display?.time ?? (phase.name !== 'ready' && resting ? resting : formatResult(0));
  return (
    <>
      <b
        class="clock"
        data-testid="timer"
        data-state={phase.name}
        data-solves={practice.sessions.counted.value.length}
        data-long={time.length > 5}
      >
        {time}
      </b>
      <span class="prompt muted" aria-live="polite">
        {newBest && (
          <strong>
            <Trophy size="1em" /> {newBest}{' '}
          </strong>
        )}
        {[display?.call && text.call(display.call), prompt].filter(Boolean).join(' · ')}
      </span>
    </>
  );
}

/** What to do with a real cube's clock. A phone is not told of keys. */
export function useRealPrompts(): typeof PRACTICE_TEXT.en.prompts.real {
  const { real, touch } = useText(PRACTICE_TEXT).prompts;
  return useApp().preferences.isTouchOnly.value ? { ...real, ...touch } : real;
}

/** Between solves it shows the last one, and what became of it. */
export function SessionClock({ practice, phase, prompt }: Props): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const justFinished = practice.sessions.justFinished.value;
  if (!justFinished) return <Clock practice={practice} phase={phase} prompt={prompt} />;
  const { solve, isSaved, newBests } = justFinished;
  const isIdle = phase.name === 'idle';
  const saving = isSaved ? text.saved : !practice.store.fault.value && text.saving;
  const state = [saving, solve.assisted && text.assisted].filter(Boolean).join(', ');
  const bests = newBests.map((name) => (name === 'single' ? text.single : name)).join(', ');
  return (
    <Clock
      practice={practice}
      phase={phase}
      prompt={isIdle && state ? `${state} · ${prompt}` : prompt}
      resting={formatResult(resultOf(solve)) + (solve.penalty > 0 ? '+' : '')}
      newBest={isIdle && bests ? text.newBest(bests) : undefined}
    />
  );
}
