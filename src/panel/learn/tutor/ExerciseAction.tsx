import type { JSX } from 'preact';
import type { MainAction } from '../../../app/learn/exercise/exercise.ts';
import type { Task } from '../../../app/learn/exercise/task.ts';
import { TUTOR_TEXT } from '../../../text/en/learn.ts';
import { StepButtons } from '../../follow/Guidance.tsx';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { type LearnProps, NextUnit } from '../parts.tsx';
import { HintButton } from './Step.tsx';

/** The main control of an exercise. Next stays the same button from one phase to the next. */
export function ExerciseAction({ screen, task: { topic, phase } }: LearnProps & { task: Task }): JSX.Element {
  const { exercise } = screen;
  const text = useText(TUTOR_TEXT);
  const follower = exercise.activity.value;
  const button = (label: string): JSX.Element => (
    <Button big kind="primary" onClick={() => exercise.proceed()}>
      {label}
    </Button>
  );
  const controls: Record<MainAction, JSX.Element> = {
    steps: <StepButtons follower={follower} canGoOn={follower.canGoOn.value || phase === 'holding'} />,
    hint: <HintButton big tutor={exercise.tutor} />,
    start: button(text.start),
    'did-it': button(text.didIt),
    yes: button(text.yes),
    another: button(text.another),
    'next-unit':
      topic.kind === 'unit' ? <NextUnit screen={screen} after={topic.unit} /> : button(text.another),
    'show-best': button(topic.kind === 'unit' ? text.didIt : text.showBest[topic.kind]),
  };
  return controls[exercise.mainAction.value ?? 'another'];
}
