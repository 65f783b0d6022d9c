import { Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Course } from '../../../app/learn/course.ts';
import { ALL_HINTS } from '../../../app/learn/tutor/hints.ts';
import { TUTOR_METHODS } from '../../../cube/strategies.ts';
import { type Stage, stagesIn, twoLookStagesIn } from '../../../methods/methods.ts';
import { LEARN_TEXT, TUTOR_TEXT } from '../../../text/en/learn.ts';
import { LESSON_TEXT } from '../../../text/en/lesson.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { StepButtons } from '../../follow/Guidance.tsx';
import { PaceChoice, PacingButtons } from '../../follow/Pacing.tsx';
import { LooksDifferent } from '../../follow/SlipSheet.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Disclosure } from '../../ui/controls/Disclosure.tsx';
import { Select, Switch } from '../../ui/controls/Field.tsx';
import { type LearnProps, NameAndCount, RealOrScreen, ToMap } from '../parts.tsx';
import { HintButton, Now, ShowStepButton, Why } from './Step.tsx';

export function LessonView({ screen }: LearnProps): JSX.Element {
  const { tutor } = screen;
  const { progress } = tutor;
  const { stages } = useText(LESSON_TEXT);
  const { trying, tryingTyped, tryingReal } = useText(TUTOR_TEXT);
  const byHand = tutor.isReal.value ? tryingTyped : trying;
  const all: readonly Stage[] = stagesIn(progress.method.value);
  const pause = tutor.pause.value;
  const stage = pause && pause !== 'hold' ? pause : progress.stage.value;
  const isFinished = tutor.guide.place.value !== undefined && !progress.current.value;
  const pageTop = (
    <ToMap screen={screen}>
      {!isFinished && <NameAndCount name={stages[stage]} at={all.indexOf(stage) + 1} of={all.length} />}
    </ToMap>
  );
  return (
    <CubeLayout
      pageTop={pageTop}
      tools
      actions={<StepButtons follower={tutor} />}
      more={<More screen={screen} />}
    >
      {isFinished ? (
        <Finished screen={screen} />
      ) : (
        <Now tutor={tutor} task={tutor.isSmart.value ? tryingReal : byHand} />
      )}
    </CubeLayout>
  );
}

function Finished({ screen }: LearnProps): JSX.Element {
  const text = useText(TUTOR_TEXT);
  return (
    <div class="stack">
      <h2 class="title">{text.finished}</h2>
      <p class="muted">{text.again}</p>
      <Button icon={Shuffle} onClick={() => screen.startScrambled()}>
        {text.scramble}
      </Button>
    </div>
  );
}

function More({ screen }: LearnProps): JSX.Element {
  const { tutor } = screen;
  const { tryIt } = useText(TUTOR_TEXT);
  return (
    <>
      <div class="buttons">
        {tutor.progress.current.value && !tutor.pause.value && (
          <>
            <HintButton tutor={tutor} />
            <ShowStepButton tutor={tutor} />
            <Button pressed={tutor.hints.free.value < ALL_HINTS} onClick={() => tutor.hints.toggleTrying()}>
              {tryIt}
            </Button>
          </>
        )}
        {tutor.isReal.value && <LooksDifferent follower={tutor} onEnterAgain={() => screen.show('entry')} />}
      </div>
      <Why tutor={tutor} />
      <div class="buttons">
        <PacingButtons pacing={tutor.pacing} />
      </div>
      <div>
        <Options screen={screen} />
        <MovesDrawer game={tutor.game} />
      </div>
    </>
  );
}

function Options({ screen: { tutor, course } }: LearnProps): JSX.Element {
  const app = useApp();
  const text = useText(LEARN_TEXT);
  const { takeTo } = useText(SHELL_TEXT);
  const { atNextStep } = useText(TUTOR_TEXT);
  const { method } = tutor.progress.settings.value;
  return (
    <Disclosure title={text.options}>
      <Select
        label={text.method}
        value={method}
        options={text.methods}
        onChange={(chosen) => tutor.chooseMethod(chosen)}
      />
      {twoLookStagesIn(method).length > 0 && <TwoLooks course={course} />}
      {tutor.isPlanOutdated.value && tutor.isUnderWay.value && <p class="small muted">{atNextStep}</p>}
      <RealOrScreen isReal={tutor.isReal.value} onChange={(isReal) => tutor.chooseReal(isReal)} />
      <PaceChoice />
      <Button onClick={() => app.handOver('solve')}>{takeTo.solve}</Button>
    </Disclosure>
  );
}

export function TwoLooks({ course }: { course: Course }): JSX.Element {
  const { twoLooks } = useText(LEARN_TEXT);
  return (
    <div>
      {TUTOR_METHODS.flatMap(twoLookStagesIn).map((stage) => (
        <Switch
          key={stage}
          label={twoLooks[stage]}
          on={course.record.twoLooks?.includes(stage) ?? false}
          onChange={(on) => course.setTwoLooks(stage, on)}
        />
      ))}
    </div>
  );
}
