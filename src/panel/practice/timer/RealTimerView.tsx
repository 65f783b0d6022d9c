import { ChevronLeft, ChevronRight, ClipboardPaste, Plus, ScanSearch } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HOLDS_MS, MOST_PHASES } from '../../../app/practice/choices.ts';
import type { ScrambleList } from '../../../app/practice/scramble-list.ts';
import { apply, SOLVED } from '../../../cube/cube.ts';
import { colours, SCHEMES } from '../../../cube/scheme.ts';
import { phaseNamesOf } from '../../../practice/insight/phases.ts';
import { hasWholeMoves } from '../../../practice/replay.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { STEP_NAMES } from '../../../text/en/steps.ts';
import { useSmartPrompt } from './SmartScramble.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Disclosure } from '../../ui/controls/Disclosure.tsx';
import { Select } from '../../ui/controls/Field.tsx';
import { LineForm } from '../../ui/controls/LineForm.tsx';
import { Picture } from '../../ui/Picture.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';
import { SessionClock, useRealPrompts } from './Clock.tsx';
import { RealCubeLayout } from './RealCubeLayout.tsx';
import { PasteSheet } from '../PasteSheet.tsx';
import { LastSolve, SessionFigures, TimerChoices } from './SessionPanel.tsx';
import { DailyButton } from '../../memory/Entries.tsx';

export function RealTimerView({ practice }: PracticeProps): JSX.Element {
  const timer = practice.timer;
  const text = useText(PRACTICE_TEXT);
  const scramble = timer.scrambles.moves.value;
  return (
    <RealCubeLayout
      practice={practice}
      activity={timer}
      scramble={scramble}
      caption={<ScrambleTools scrambles={timer.scrambles} />}
      clock={<TimerClock practice={practice} />}
    >
      <div class="timer-picture">
        <Picture
          view="net"
          label={text.picture}
          stickers={scramble ? colours(apply(SOLVED, scramble), SCHEMES.wca) : []}
        />
        <SessionFigures practice={practice} />
      </div>
      <LastSolve practice={practice} />
      <DailyButton schedule={practice.schedule} />
      {timer.pad && <TypedTime practice={practice} />}
      <TimerChoices practice={practice} />
      {timer.pad && <Options practice={practice} />}
    </RealCubeLayout>
  );
}

function TypedTime({ practice: { timer } }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const submit = (time: string): string | undefined => (timer.typeTime(time) ? undefined : text.badTime);
  return <LineForm figures label={text.typeTime} action={text.addTime} icon={Plus} onSubmit={submit} />;
}

/** With a smart cube, the last solve's review is right under its time. */
function TimerClock({ practice }: PracticeProps): JSX.Element {
  const { review } = useText(SHELL_TEXT);
  const { smart, phase } = practice.timer;
  const [smartPrompt, prompt] = [useSmartPrompt(smart, phase.value.name), usePrompt({ practice })];
  const solve = phase.value.since === undefined ? practice.sessions.last.value : undefined;
  return (
    <>
      <SessionClock practice={practice} phase={phase.value} prompt={smartPrompt ?? prompt} />
      {smart.isInUse.value && (
        <div class="timer-review">
          {solve && hasWholeMoves(solve) && (
            <Button icon={ScanSearch} onClick={() => practice.review(solve)}>
              {review}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function usePrompt({ practice: { choices, timer } }: PracticeProps): string {
  const text = useText(PRACTICE_TEXT);
  const prompts = useRealPrompts();
  const { inspection, phases } = choices.value;
  const phase = timer.phase.value;
  if (!timer.scrambles.moves.value) return text.scrambling;
  if (phase.name === 'running' && phases > 1) return text.phaseOf(phase.splits.length + 1, phases);
  return inspection && phase.since === undefined ? prompts.toInspect : prompts[phase.name];
}

function ScrambleTools({ scrambles }: { scrambles: ScrambleList }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { input } = useApp();
  const { W, G } = useText(COLOUR_NAMES);
  const [isPasting, setPasting] = useState(false);
  const { earlier, later } = scrambles.state.value;
  return (
    <div class="scramble-tools">
      <span>
        {text.holdIt(W, G)} {later.length > 0 && text.waiting(later.length)}
      </span>
      <Button
        icon={ChevronLeft}
        label={text.previousScramble}
        unavailable={earlier.length === 0}
        onClick={() => input.send({ type: 'back' })}
      />
      <Button icon={ChevronRight} label={text.newScramble} onClick={() => input.send({ type: 'next' })} />
      <Button icon={ClipboardPaste} label={text.ownScramble} onClick={() => setPasting(true)} />
      {isPasting && (
        <PasteSheet
          title={text.ownScramble}
          help={text.ownHelp}
          action={text.use}
          onSubmit={(pasted) => scrambles.paste(pasted)}
          onClose={() => setPasting(false)}
        />
      )}
    </div>
  );
}

function Options({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const names = useText(STEP_NAMES);
  const { holdMs, phases, method } = practice.choices.value;
  const labelOf = (count: number): string => {
    const steps = phaseNamesOf(count, method)?.map((step) => names[step]);
    return count === 1 ? text.wholeSolve : [count, steps?.join(', ')].filter(Boolean).join(': ');
  };
  const counts = Array.from({ length: MOST_PHASES }, (_, at) => at + 1);
  return (
    <Disclosure title={text.options}>
      <Select
        label={text.hold}
        value={String(holdMs)}
        options={Object.fromEntries(HOLDS_MS.map((ms) => [ms, text.holds(ms)]))}
        onChange={(ms) => practice.choose({ holdMs: Number(ms) })}
      />
      <Select
        label={text.phases}
        value={String(phases)}
        options={Object.fromEntries(counts.map((count) => [count, labelOf(count)]))}
        onChange={(count) => practice.choose({ phases: Number(count) })}
      />
    </Disclosure>
  );
}
