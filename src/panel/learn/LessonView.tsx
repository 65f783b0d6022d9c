import { Lightbulb, Play, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { LearnScreen } from '../../app/learn/learn.ts';
import { ALL_HINTS, type Tutor } from '../../app/learn/tutor.ts';
import { apply } from '../../cube/cube.ts';
import { colours } from '../../cube/scheme.ts';
import { format } from '../../notation/format.ts';
import { type Stage, STAGES } from '../../solve/lesson.ts';
import { type Explanation, explainLesson, LESSON_TEXT } from '../../text/lesson.ts';
import { LEARN_TEXT } from '../../text/page/learn.ts';
import { SHELL_TEXT } from '../../text/page/shell.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { InstructionCard, MoveRow, NoPlan, PageTop, StepButtons, Warning } from '../cube/Guidance.tsx';
import { MovesDrawer } from '../cube/MovesDrawer.tsx';
import { useApp, useLanguage, useText } from '../page.ts';
import { Button } from '../ui/Button.tsx';
import { CasePicture } from '../ui/Picture.tsx';
import './LessonView.css';

type Current = NonNullable<Tutor['current']['value']>;

export function LessonView({ screen }: { screen: LearnScreen }): JSX.Element {
  const { tutor } = screen;
  const { guide } = tutor;
  const text = useText(LEARN_TEXT);
  const place = guide.place.value;
  const current = tutor.current.value;
  const actions = (
    <StepButtons stepper={tutor} canGoBack={(place?.done ?? 0) > 0} canGoOn={current !== undefined} />
  );
  return (
    <CubeLayout tools actions={actions} more={<More tutor={tutor} />}>
      <PageTop back={text.map} onBack={() => screen.show('map')}>
        {current && <StageName stages={STAGES[screen.method.value]} stage={current.stage as Stage} />}
      </PageTop>
      {tutor.brokeWork.value && (
        <Warning words={text.broken} mend={text.goBack} onMend={() => guide.mendSlip()} />
      )}
      {current && <Now tutor={tutor} current={current} />}
      {place && !current && <Finished />}
      {!place && <NoPlan guide={guide} />}
    </CubeLayout>
  );
}

function StageName({ stages, stage }: { stages: readonly Stage[]; stage: Stage }): JSX.Element {
  return (
    <p>
      {useText(LESSON_TEXT).stages[stage]}{' '}
      <span class="muted small">{useText(LEARN_TEXT).stageOf(stages.indexOf(stage) + 1, stages.length)}</span>
    </p>
  );
}

function useExplanation({ game }: Tutor, { stage, lesson }: Current): Explanation {
  return explainLesson(stage as Stage, lesson, game.scheme.value, useLanguage());
}

/** The one thing to do now: the next move, or while the learner is trying, the task. */
function Now({ tutor, current }: { tutor: Tutor; current: Current }): JSX.Element {
  const text = useText(LEARN_TEXT);
  const { subject } = useExplanation(tutor, { ...current, lesson: tutor.lessonNow.value ?? current.lesson });
  const told = tutor.told.value;
  const stickers = colours(tutor.game.moment.value.cube, tutor.game.scheme.value);
  return (
    <div class="stack" data-testid="lesson" data-stage={current.stage} data-moves={format(current.left)}>
      {told === ALL_HINTS && (
        <InstructionCard brief instruction={{ stickers, move: current.left[0], isHold: false }} />
      )}
      <p class={told === ALL_HINTS ? 'subject' : 'subject large'} aria-live="polite">
        {told > 0 ? subject : text.trying}
      </p>
    </div>
  );
}

function Finished(): JSX.Element {
  const { door } = useApp();
  const text = useText(LEARN_TEXT);
  return (
    <div class="stack">
      <h2 class="title">{text.finished}</h2>
      <p class="muted">{text.again}</p>
      <Button icon={Shuffle} onClick={() => door.perform('scramble')}>
        {text.scramble}
      </Button>
    </div>
  );
}

function More({ tutor }: { tutor: Tutor }): JSX.Element {
  const app = useApp();
  const text = useText(LEARN_TEXT);
  const { handOn } = useText(SHELL_TEXT);
  const current = tutor.current.value;
  const told = tutor.told.value;
  return (
    <>
      {current && (
        <div class="buttons">
          {told < ALL_HINTS && (
            <Button icon={Lightbulb} onClick={() => tutor.hint()}>
              {text.hints[told]}
            </Button>
          )}
          <Button icon={Play} onClick={() => tutor.showStep()}>
            {text.show}
          </Button>
          <Button pressed={tutor.trying.value} onClick={() => tutor.toggleTrying()}>
            {text.tryIt}
          </Button>
        </div>
      )}
      {current && told > 1 && <Why tutor={tutor} current={current} />}
      <div class="stack">
        <MovesDrawer game={tutor.game} />
        {current && (
          <Button kind="quiet" onClick={() => app.handOver('solve')}>
            {handOn.solve}
          </Button>
        )}
      </div>
    </>
  );
}

function Why({ tutor, current }: { tutor: Tutor; current: Current }): JSX.Element {
  const { stage, lesson, done } = current;
  const { atFirst } = useText(LEARN_TEXT);
  const { situation, parts } = useExplanation(tutor, current);
  const linedUp = apply(lesson.cube, parts[0].isAlgorithm ? [] : parts[0].moves);
  const movesBefore = (part: number): number => parts.slice(0, part).flatMap(({ moves }) => moves).length;
  return (
    <div class="stack">
      <div class="situation row">
        <p class="grow">
          {done > 0 && <span class="muted">{atFirst} </span>}
          {situation}
        </p>
        {/^(top|oll|pll)/.test(stage) && (
          <CasePicture
            cube={linedUp}
            scheme={tutor.game.scheme.value}
            onlyTop={/cross|face|oll/.test(stage)}
          />
        )}
      </div>
      {tutor.told.value === ALL_HINTS && (
        <ol class="parts small">
          {parts.map(({ label, isAlgorithm, moves, why }, at) => (
            <li key={at} data-algorithm={isAlgorithm}>
              <strong>{label}</strong>
              <MoveRow moves={moves} done={done - movesBefore(at)} />
              <p class="muted">{why}</p>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
