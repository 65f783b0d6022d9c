import { BookOpen, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Task, Topic } from '../../../app/learn/exercise/task.ts';
import { ALL_HINTS } from '../../../app/learn/tutor/hints.ts';
import { SOLVED } from '../../../cube/cube.ts';
import { colours } from '../../../cube/scheme.ts';
import { format } from '../../../notation/format.ts';
import { COURSE_TEXT } from '../../../text/en/course.ts';
import { TUTOR_TEXT } from '../../../text/en/learn.ts';
import { FOLLOW_TEXT } from '../../../text/en/solve.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { InstructionCard, MoveRow, NoPlan, StepButtons, Waiting } from '../../follow/Guidance.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { type LearnProps, RealOrScreen, ToMap, WrongMove } from '../parts.tsx';
import { ExerciseAction } from './ExerciseAction.tsx';
import { HintButton, Now, ShowStepButton, Why } from './Step.tsx';
import { TrainerView } from './TrainerView.tsx';

interface Props extends LearnProps {
  task: Task;
  topic: Extract<Topic, { kind: 'unit' }>;
}

const PHASES = {
  holding: Holding,
  'setting-up': SettingUp,
  solving: Solving,
  asking: Asking,
  done: Done,
  'given-up': Done,
};

export function ExerciseView({ screen }: LearnProps): JSX.Element | null {
  const { units } = useText(COURSE_TEXT);
  const task = screen.exercise.task.value;
  if (!task) return null;
  const { topic } = task;
  if (screen.exercise.setUp.isSmart.value) return <SmartSetUp screen={screen} />;
  if (topic.kind !== 'unit') return <TrainerView screen={screen} task={task} topic={topic} />;
  const Phase = PHASES[task.phase];
  const props = { screen, task, topic };
  const pageTop = (
    <ToMap screen={screen}>
      <p>{units[topic.unit][0]}</p>
    </ToMap>
  );
  return (
    <CubeLayout
      pageTop={pageTop}
      tools
      actions={<ExerciseAction screen={screen} task={task} />}
      more={<More {...props} />}
    >
      <Phase {...props} />
    </CubeLayout>
  );
}

function SmartSetUp({ screen }: LearnProps): JSX.Element {
  const { smart } = screen.exercise.setUp;
  const instruction = smart.instruction.value;
  const moves = smart.movesLeft.value;
  const pageTop = (
    <ToMap screen={screen}>
      <p>{useText(TUTOR_TEXT).setUp}</p>
    </ToMap>
  );
  return (
    <CubeLayout pageTop={pageTop} tools actions={<StepButtons follower={smart} />}>
      {instruction ? <InstructionCard brief instruction={instruction} /> : <NoPlan follower={smart} />}
      <div class="card" data-testid="set-up" data-moves={format(moves)}>
        <MoveRow moves={moves} done={0} />
      </div>
    </CubeLayout>
  );
}

function Holding({ screen, topic }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const stickers = colours(SOLVED, screen.exercise.setUp.demo.game.scheme.value);
  return (
    <div class="stack">
      <p class="subject">{text.startFrom(useText(COURSE_TEXT).units[topic.unit][0])}</p>
      <InstructionCard brief instruction={{ stickers, pause: 'hold' }} />
    </div>
  );
}

function SettingUp({ screen: { exercise }, task: { scramble } }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const { demo } = exercise.setUp;
  const instruction = demo.instruction.value;
  if (!scramble) return <Waiting search={exercise.setUp.search} onRetry={() => exercise.setUp.prepare()} />;
  return (
    <div class="stack">
      <WrongMove demo={demo} />
      {instruction && <InstructionCard brief instruction={instruction} />}
      {!demo.canGoOn.value && <h2 class="large">{text.nowSolve}</h2>}
      <div class="card stack tight" data-testid="set-up">
        <h3 class="small muted">{text.setUp}</h3>
        <MoveRow moves={scramble} done={demo.done.value} />
      </div>
    </div>
  );
}

function Solving({ screen }: Props): JSX.Element {
  const { tutor } = screen.exercise;
  const text = useText(TUTOR_TEXT);
  return (
    <>
      <Now tutor={tutor} task={tutor.isReal.value ? text.tryingReal : text.trying} />
      {tutor.told.value < ALL_HINTS && <Why tutor={tutor} />}
      {tutor.told.value < ALL_HINTS && tutor.isUnseen && <p class="small muted">{text.hintsAreForScreen}</p>}
    </>
  );
}

function Asking(): JSX.Element {
  return (
    <div class="stack" aria-live="polite">
      <h2 class="title">{useText(FOLLOW_TEXT).check}</h2>
      <p class="muted">{useText(TUTOR_TEXT).goalCheck}</p>
    </div>
  );
}

function Done({ screen: { exercise } }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  return (
    <div class="stack" aria-live="polite">
      <h2 class="stage-done title">{text.wellDone}</h2>
      <p>
        {exercise.wasHelped.value ? text.withHints : text.fading[ALL_HINTS - exercise.tutor.hints.free.value]}
      </p>
    </div>
  );
}

function More(props: Props): JSX.Element {
  const { screen, task, topic } = props;
  const { exercise } = screen;
  const { game } = useApp().input;
  const text = useText(TUTOR_TEXT);
  return (
    <>
      <div class="buttons">
        <Helps {...props} />
      </div>
      {task.phase === 'solving' && exercise.tutor.told.value === ALL_HINTS && <Why tutor={exercise.tutor} />}
      <div class="stack">
        <RealOrScreen isReal={topic.isReal} onChange={(isReal) => screen.train({ ...topic, isReal })} />
        <div class="buttons">
          <Button kind="quiet" icon={BookOpen} onClick={() => screen.openUnit(topic.unit)}>
            {text.lesson}
          </Button>
          <Button kind="quiet" icon={Shuffle} onClick={() => exercise.begin(topic)}>
            {text.newCube}
          </Button>
        </div>
        {game && <MovesDrawer game={game} />}
      </div>
    </>
  );
}

/** The other ways on from a phase. */
function Helps({ screen, task: { phase, scramble } }: Props): JSX.Element | null {
  const { exercise } = screen;
  const text = useText(TUTOR_TEXT);
  if (phase === 'holding' || phase === 'asking')
    return (
      <Button onClick={() => screen.show('entry')}>{phase === 'holding' ? text.notThereYet : text.no}</Button>
    );
  if (phase === 'setting-up' && scramble && exercise.setUp.demo.canGoOn.value)
    return <Button onClick={() => exercise.proceed()}>{text.isSetUp}</Button>;
  if (phase !== 'solving') return null;
  return (
    <>
      {exercise.mainAction.value === 'did-it' && <HintButton tutor={exercise.tutor} />}
      <ShowStepButton tutor={exercise.tutor} />
    </>
  );
}
