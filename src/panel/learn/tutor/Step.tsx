// One step of the tutor, as a lesson and an exercise both show it.
import { Lightbulb, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { ALL_HINTS } from '../../../app/learn/tutor/hints.ts';
import { type CurrentStep, lessonOn } from '../../../app/learn/tutor/pointing.ts';
import type { Tutor } from '../../../app/learn/tutor/tutor.ts';
import { apply } from '../../../cube/cube.ts';
import { format } from '../../../notation/format.ts';
import { goalShownFor } from '../../../methods/methods.ts';
import { TUTOR_TEXT } from '../../../text/en/learn.ts';
import { LESSON_TEXT } from '../../../text/en/lesson.ts';
import { type Instruction, instructionFor } from '../../../text/instruction.ts';
import { explainLesson } from '../../../text/lesson.ts';
import type { Stage } from '../../../methods/methods.ts';
import { Algorithm, doneInParts } from '../../follow/Algorithm.tsx';
import { InstructionCard, MoveRow, NoPlan, UnplannedTurns } from '../../follow/Guidance.tsx';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { CasePicture, Picture } from '../../ui/Picture.tsx';
import './Step.css';

interface Props {
  tutor: Tutor;
}

/** The one thing to do now. `task` stands in for it while nothing is told. */
export function Now({ tutor, task }: Props & { task: string }): JSX.Element {
  const { progress, guide } = tutor;
  const pause = tutor.pause.value;
  const checked = pause === 'hold' ? undefined : pause;
  const instruction = tutor.instruction.value;
  const current = progress.current.value;
  if (!current && !guide.slip.value) return <NoPlan follower={tutor} />;
  const isAsking = tutor.screen.hasStray;
  return (
    <div
      class="step stack"
      data-steady={instruction !== undefined && !checked}
      data-testid="lesson"
      data-stage={checked ?? progress.stage.value}
      data-moves={format(tutor.movesLeft.value)}
    >
      <UnplannedTurns follower={tutor} />
      {instruction &&
        (checked ? (
          <StageCheck stage={checked} instruction={instruction} />
        ) : (
          <InstructionCard brief instruction={instruction} />
        ))}
      {current && instruction?.move && <StepAlgorithm tutor={tutor} current={current} />}
      {current && !pause && !isAsking && <Subject tutor={tutor} current={current} task={task} />}
      {guide.slip.value && !isAsking && <WayBack tutor={tutor} />}
    </div>
  );
}

function StageCheck({ stage, instruction }: { stage: Stage; instruction: Instruction }): JSX.Element {
  const language = useLanguage();
  const text = useText(TUTOR_TEXT);
  const [question, detail] = instructionFor(instruction, language);
  return (
    <>
      <p class="stage-done large">{text.stageDone(useText(LESSON_TEXT).stages[stage])}</p>
      <div class="stage-check">
        <div class="stack tight" aria-live="polite">
          <h2 class="large">{question}</h2>
          <p class="muted">{detail}</p>
        </div>
        <figure>
          <Picture view="cube" stickers={instruction.stickers} />
          <figcaption class="small muted">{text.fromAbove}</figcaption>
        </figure>
        <figure>
          <Picture view="below" stickers={instruction.stickers} />
          <figcaption class="small muted">{text.fromBelow}</figcaption>
        </figure>
      </div>
    </>
  );
}

/** The algorithm that is being made or comes next, for a screen on which `Why` is out of sight. */
function StepAlgorithm({ tutor, current }: Props & { current: CurrentStep }): JSX.Element | null {
  const { parts } = explainLesson(current.stage, current.lesson, tutor.game.scheme.value, useLanguage());
  const done = doneInParts(parts, current.done);
  const at = parts.findIndex(({ isAlgorithm, moves }, index) => isAlgorithm && done[index] < moves.length);
  if (at < 0) return null;
  return (
    <div class="step-algorithm small" aria-hidden="true">
      <strong>{parts[at].label}</strong>
      <Algorithm moves={parts[at].moves} done={done[at]} />
    </div>
  );
}

function Subject({ tutor, current, task }: Props & { current: CurrentStep; task: string }): JSX.Element {
  const { scheme } = tutor.game;
  const told = tutor.told.value;
  const { subject } = explainLesson(
    current.stage,
    lessonOn(tutor.hand.cube.value, current.lesson),
    scheme.value,
    useLanguage(),
  );
  return (
    <p class={told > 0 ? 'subject' : 'subject large'} aria-live="polite">
      {told > 0 ? subject : task}
    </p>
  );
}

/** It may be a slip, or the middle of an algorithm that the tutor does not know, so it is called neither. */
function WayBack({ tutor }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  return (
    <div class="away stack">
      <p aria-live="polite">{text.away}</p>
      <div class="row small">
        <span class="muted">{text.wayBack}</span>
        <span class="grow">
          <MoveRow moves={tutor.guide.wayBack.value} done={0} />
        </span>
      </div>
      <div class="buttons">
        {!tutor.isReal.value && <Button onClick={() => tutor.takeBack()}>{text.goBack}</Button>}
        <Button onClick={() => tutor.planAgain()}>{text.planFromHere}</Button>
      </div>
    </div>
  );
}

export function HintButton({ tutor, big }: Props & { big?: boolean }): JSX.Element | null {
  const { hints } = useText(TUTOR_TEXT);
  const told = tutor.told.value;
  if (told === ALL_HINTS) return null;
  return (
    <Button big={big} icon={Lightbulb} onClick={() => tutor.hints.ask()}>
      {hints[told]}
    </Button>
  );
}

export function ShowStepButton({ tutor }: Props): JSX.Element | null {
  const { show } = useText(TUTOR_TEXT);
  if (tutor.isSmart.value) return null;
  return (
    <Button icon={Play} unavailable={!tutor.progress.current.value} onClick={() => tutor.showStep()}>
      {show}
    </Button>
  );
}

/** The case, and with every hint out, the step's parts and their reasons. */
export function Why({ tutor }: Props): JSX.Element | null {
  const language = useLanguage();
  const current = tutor.progress.current.value;
  if (!current || tutor.pause.value || tutor.told.value < 2) return null;
  const { stage, lesson, done } = current;
  const { situation, parts } = explainLesson(stage, lesson, tutor.game.scheme.value, language);
  const linedUp = apply(lesson.cube, parts[0].isAlgorithm ? [] : parts[0].moves);
  const doneIn = doneInParts(parts, done);
  return (
    <div class="stack">
      <div class="situation row">
        <p class="grow">
          {done > 0 && <span class="muted">{TUTOR_TEXT[language].atFirst} </span>}
          {situation}
        </p>
        {lesson.pieces.length > 2 && stage !== 'cross' && (
          <CasePicture
            cube={linedUp}
            scheme={tutor.game.scheme.value}
            goal={goalShownFor(stage, lesson.situation)}
          />
        )}
      </div>
      {tutor.told.value === ALL_HINTS && (
        <ol class="parts small">
          {parts.map(({ label, isAlgorithm, moves, why }, at) => (
            <li key={at} data-algorithm={isAlgorithm}>
              <strong>{label}</strong>
              <Algorithm moves={moves} done={doneIn[at]} />
              <p class="muted">{why}</p>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
