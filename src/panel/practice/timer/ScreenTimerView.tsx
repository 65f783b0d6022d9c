import { Flag, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { hasWholeMoves } from '../../../practice/replay.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { type PracticeProps, PracticeTop } from '../PracticeTop.tsx';
import './ScreenTimerView.css';
import { SessionClock } from './Clock.tsx';
import { LastSolve, SessionFigures, TimerChoices } from './SessionPanel.tsx';
import { DailyButton } from '../../memory/Entries.tsx';
import { keyFor } from '../../../app/input/key-names.ts';

export function ScreenTimerView({ practice }: PracticeProps): JSX.Element {
  const timer = practice.timer;
  const text = useText(PRACTICE_TEXT);

  const phase = timer.phase.value;
  const isRunning = phase.name === 'running';
  const { settings, isTouchOnly } = useApp().preferences;
  const key = !isTouchOnly.value && keyFor('scramble', settings.value);
  const prompt = phase.name === 'idle' && key ? text.toScramble(key) : text.prompts.screen[phase.name];

  const more = (
    <>
      <SessionFigures practice={practice} />
      {phase.name === 'idle' && <LastSolve practice={practice} />}
      {!isRunning && <DailyButton schedule={practice.schedule} />}
      {!isRunning && <TimerChoices practice={practice} />}
      <MovesDrawer game={timer.screenCube} />
    </>
  );
  return (
    <CubeLayout
      tools
      actions={<Actions practice={practice} />}
      more={more}
      top={<PracticeTop practice={practice} />}
    >
      <div class="screen-clock">
        <SessionClock practice={practice} phase={phase} prompt={prompt} />
      </div>
    </CubeLayout>
  );
}

function Actions({ practice }: PracticeProps): JSX.Element {
  const { input } = useApp();
  const text = useText(PRACTICE_TEXT);
  const { actions, review } = useText(SHELL_TEXT);
  const { name } = practice.timer.phase.value;
  const isRunning = name === 'running';
  const last = practice.sessions.last.value;
  return (
    <>
      {name === 'idle' && last && hasWholeMoves(last) && (
        <Button big onClick={() => practice.review(last)}>
          {review}
        </Button>
      )}
      <Button
        big
        icon={isRunning ? Flag : Shuffle}
        kind={name === 'idle' ? 'primary' : undefined}
        onClick={() => (isRunning ? input.send({ type: 'give-up' }) : input.perform('scramble'))}
      >
        {isRunning ? text.giveUpSolve : actions.scramble}
      </Button>
    </>
  );
}
