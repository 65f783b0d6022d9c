import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { STAGES } from '../../solve/lesson.ts';
import { LEARN_TEXT } from '../../text/page/learn.ts';
import { LESSON_TEXT } from '../../text/lesson.ts';
import { Select } from '../Select.tsx';
import { useServices, useText } from '../services.ts';
import './LearnTab.css';
import { NotationLesson } from './NotationLesson.tsx';
import { BackButton, StepCard } from './StepCard.tsx';
import { type Tutor, tutorOf } from './tutor.ts';

export function LearnTab(): JSX.Element {
  const notation = useSignal(false);
  if (notation.value) return <NotationLesson onEnd={() => (notation.value = false)} />;
  return <Lessons onNotation={() => (notation.value = true)} />;
}

function Lessons({ onNotation }: { onNotation: () => void }): JSX.Element {
  const tutor = tutorOf(useServices());
  const text = useText(LEARN_TEXT);
  useLayoutEffect(() => tutor.attend(), [tutor]);
  const isOver = tutor.plan.value && !tutor.current.value;
  const slip = tutor.beforeSlip.value;
  return (
    <>
      {tutor.current.value && <StageLine tutor={tutor} />}
      {slip && (
        <div class="card row">
          <p class="grow error" role="alert">
            {text.broken}
          </p>
          <button type="button" onClick={() => tutor.returnTo(slip)}>
            {text.goBack}
          </button>
        </div>
      )}
      {tutor.current.value && <StepCard tutor={tutor} />}
      {isOver && <p>{tutor.earlier() ? text.finished : text.solved}</p>}
      {isOver && tutor.earlier() && <BackButton tutor={tutor} />}
      <Select
        label={text.method}
        value={tutor.method.value}
        options={text.methods}
        onChange={(method) => tutor.restart(method)}
      />
      <button type="button" onClick={onNotation}>
        {text.notation}
      </button>
    </>
  );
}

function StageLine({ tutor }: { tutor: Tutor }): JSX.Element {
  const names = useText(LESSON_TEXT).stages;
  return (
    <ol class="stage-line" aria-label={useText(LEARN_TEXT).stages}>
      {STAGES[tutor.method.value].map((stage) => (
        <li
          key={stage}
          title={names[stage]}
          aria-current={stage === tutor.current.value?.step.stage ? 'step' : undefined}
        >
          <span class={stage === tutor.current.value?.step.stage ? undefined : 'spoken'}>{names[stage]}</span>
        </li>
      ))}
    </ol>
  );
}
