import type { JSX } from 'preact';

import type { Case } from '../../../methods/cases.ts';
import type { DrillSet } from '../../../methods/sets/all.ts';
import { formatResult } from '../../../practice/solve.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';

import { type PracticeProps, PracticeTop } from '../PracticeTop.tsx';
import { Clock, useRealPrompts } from '../timer/Clock.tsx';
import { RealCubeLayout } from '../timer/RealCubeLayout.tsx';
import { SoundSwitch, useSmartPrompt } from '../timer/SmartScramble.tsx';
import { Cases } from './Cases.tsx';
import { OWN_SET_TEXT } from '../../../text/en/own-sets.ts';
import { Answer } from './Answer.tsx';
import { DailyChoices, NewCase } from './Daily.tsx';
import { MEMORY_TEXT } from '../../../text/en/memory.ts';
import { DailyButton, RecognitionButton } from '../../memory/Entries.tsx';
import './DrillView.css';

export function ScreenDrillView({ practice }: PracticeProps): JSX.Element {
  const { drill } = practice;
  const goalOf = useGoals();
  const asked = drill.asked.value;

  const more = (
    <>
      <MovesDrawer game={drill.screenCube} />
      <Choices practice={practice} />
    </>
  );
  return (
    <CubeLayout
      tools
      actions={<Action practice={practice} />}
      more={more}
      top={<PracticeTop practice={practice} />}
    >
      <div class="question" aria-live="polite">
        <NewCase practice={practice} />
        {asked && !asked.isNew && <h2 class="title">{goalOf(asked.wanted)}</h2>}
        {!asked && <Verdict practice={practice} />}
      </div>
    </CubeLayout>
  );
}

function useGoals(): (wanted: Case) => string {
  const [{ solveIt }, { aims }] = [useText(PRACTICE_TEXT), useText(OWN_SET_TEXT)];
  return ({ aim, set }) => (aim ? aims[aim] : solveIt[set as DrillSet]);
}

function Action({ practice: { drill } }: PracticeProps): JSX.Element {
  const { input } = useApp();
  const text = useText(PRACTICE_TEXT);
  const { gotIt } = useText(MEMORY_TEXT);
  const asked = drill.asked.value;
  const giveUp = asked?.isNew ? gotIt : text.giveUp;
  return (
    <Button
      big
      kind={asked ? undefined : 'primary'}
      unavailable={!asked && drill.cases.ids.value.length === 0}
      onClick={() => input.send({ type: asked ? 'give-up' : 'next' })}
    >
      {asked ? giveUp : text.nextCase}
    </Button>
  );
}

export function RealDrillView({ practice }: PracticeProps): JSX.Element {
  const { input } = useApp();
  const { drill } = practice;
  const text = useText(PRACTICE_TEXT);

  const result = drill.results.verdict.value?.result;
  return (
    <RealCubeLayout
      practice={practice}
      activity={drill}
      scramble={drill.asked.value?.scramble}
      caption={useCaption({ practice })}
      clock={<DrillClock practice={practice} />}
    >
      <div class="question" aria-live="polite">
        <Verdict practice={practice} />
      </div>
      <div class="buttons">
        {drill.smart.isInUse.value ? (
          <SoundSwitch practice={practice} />
        ) : (
          <Button
            singlePress
            pressed={result?.right === false}
            unavailable={!result}
            onClick={() => drill.revise(!result?.right)}
          >
            {text.missedIt}
          </Button>
        )}
        <Button onClick={() => input.send({ type: 'next' })}>{text.newScramble}</Button>
      </div>
      <Choices practice={practice} />
    </RealCubeLayout>
  );
}

function Choices({ practice }: PracticeProps): JSX.Element {
  if (practice.drill.cases.isDaily.value) return <DailyChoices practice={practice} />;
  return (
    <>
      <div class="buttons">
        <DailyButton schedule={practice.schedule} />
        <RecognitionButton />
      </div>
      <Cases practice={practice} />
    </>
  );
}

function useCaption({ practice: { drill, course } }: PracticeProps): string {
  const text = useText(PRACTICE_TEXT);
  const names = useText(COLOUR_NAMES);
  const [top, _right, front] = course.scheme.value;
  const goalOf = useGoals();
  const asked = drill.asked.value;
  const start = drill.smart.isInUse.value ? text.holdIt : text.setUp[drill.cases.start.value];
  const goal = asked && drill.cases.hasSeveralGoals.value ? ` ${text.goal(goalOf(asked.wanted))}` : '';
  return start(names[top], names[front]) + goal;
}

function DrillClock({ practice }: PracticeProps): JSX.Element {
  const result = practice.drill.results.verdict.value?.result;
  return (
    <>
      <NewCase practice={practice} />
      <Clock
        practice={practice}
        phase={practice.drill.phase.value}
        prompt={usePrompt({ practice })}
        resting={result && formatResult(result.ms)}
      />
    </>
  );
}

function usePrompt({ practice: { drill } }: PracticeProps): string {
  const text = useText(PRACTICE_TEXT);
  const { asked, search, phase } = drill;
  const smartPrompt = useSmartPrompt(drill.smart, phase.value.name);
  const prompts = useRealPrompts();
  const { done } = useText(MEMORY_TEXT);
  if (drill.cases.ids.value.length === 0) return drill.cases.isDaily.value ? done : text.noCases;
  if (!asked.value) return search.failure.value ? text.noScramble : text.scrambling;
  return smartPrompt ?? prompts[phase.value.name];
}

function Verdict({ practice: { drill, course } }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const verdict = drill.results.verdict.value;
  const answer = drill.results.answer.value;
  const { goOn, done, shown } = useText(MEMORY_TEXT);
  const [daily, own] = drill.cases.ids.value.length > 0 ? [goOn, text.choose] : [done, text.noCases];
  if (!verdict || !answer) return <p>{drill.cases.isDaily.value ? daily : own}</p>;
  const { wanted, result, isNew } = verdict;
  // Only a smart cube tells how a real cube came out.
  const right = drill.pad ? String : text.right;
  const outcome =
    result.ms > 0 ? (result.right ? right : text.wrong)(formatResult(result.ms)) : text.rightUntimed;
  const heading = `${isNew ? shown : outcome} · ${wanted.name}`;
  return (
    <Answer
      question={verdict}
      answer={answer}
      scheme={course.scheme.value}
      heading={heading}
      isMiss={!result.right && !isNew}
    />
  );
}
