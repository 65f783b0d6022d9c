import { Lightbulb, RotateCcw, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Exercise } from '../../../app/learn/exercise/exercise.ts';
import type { StepTopic, Task, TrainerTopic } from '../../../app/learn/exercise/task.ts';
import { ALL_HINTS } from '../../../app/learn/tutor/hints.ts';
import { FACES } from '../../../cube/geometry.ts';

import type { Move } from '../../../cube/move.ts';
import { TRAINERS } from '../../../methods/trainers.ts';
import { format } from '../../../notation/format.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { LEARN_TEXT, TUTOR_TEXT } from '../../../text/en/learn.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { InstructionCard, MoveRow, UnplannedTurns, Waiting } from '../../follow/Guidance.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';

import { type LearnProps, ToMap } from '../parts.tsx';
import { ExerciseAction } from './ExerciseAction.tsx';
import { Now, Why } from './Step.tsx';
import { TrainerChoices } from './TrainerChoices.tsx';
import './TrainerView.css';

interface Props extends LearnProps {
  task: Task;
  topic: TrainerTopic;
}

export function TrainerView(props: Props): JSX.Element {
  const { screen, task, topic } = props;
  const isSolving = task.phase === 'solving';
  const pageTop = (
    <ToMap screen={screen}>
      <p>{useText(LEARN_TEXT).ways[topic.kind][0]}</p>
    </ToMap>
  );
  return (
    <CubeLayout pageTop={pageTop} tools actions={<Actions {...props} />} more={<More {...props} />}>
      {isSolving ? <Question {...props} /> : <Comparison {...props} />}
      {isSolving && <Scramble {...props} />}
    </CubeLayout>
  );
}

/** The hint, or afterwards another try, stands beside the main action. */
function Actions({ screen, task }: Props): JSX.Element {
  const { exercise } = screen;
  const text = useText(TUTOR_TEXT);
  const isSolving = task.phase === 'solving';
  return (
    <>
      {isSolving && exercise.hasHint.value && (
        <Button big icon={Lightbulb} onClick={() => exercise.hint()}>
          {text.hint}
        </Button>
      )}
      {!isSolving && (
        <Button big onClick={() => exercise.tryAgain()}>
          {text.tryAgain}
        </Button>
      )}
      <ExerciseAction screen={screen} task={task} />
    </>
  );
}

function useColourOn(exercise: Exercise): (face: 'U' | 'F' | 'D' | 'L') => string {
  const names = useText(COLOUR_NAMES);
  return (face) => names[exercise.solver.value.game.scheme.value[FACES.indexOf(face)]];
}

function Question({ screen: { exercise }, topic }: Props): JSX.Element {
  const { pairTask } = useText(TUTOR_TEXT);
  if (topic.kind === 'step') return <StepQuestion exercise={exercise} topic={topic} />;
  const { tutor } = exercise;
  if (tutor.told.value === 0) return <h2 class="title">{pairTask}</h2>;
  return (
    <>
      <Now tutor={tutor} task={pairTask} />
      {tutor.told.value < ALL_HINTS && <Why tutor={tutor} />}
    </>
  );
}

function StepQuestion({
  exercise,
  topic: { step, colour, length },
}: {
  exercise: Exercise;
  topic: StepTopic;
}): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const colourOn = useColourOn(exercise);
  const { attempt } = exercise;
  const instruction = attempt.instruction.value;
  const { layers, after } = TRAINERS[step];
  const sides = { bottom: colourOn('D'), front: colourOn('F'), left: colourOn('L') };
  const what = colour === 'any' && !after ? text.onAnyColour[step] : text.onColour[step](sides);
  const badEdges = attempt.badEdgeCount.value;
  const notes = [
    instruction && attempt.guide.slip.value && text.backToShortest,
    !instruction && layers && text.inLayers(layers.split('').join(' ')),
    badEdges !== undefined && text.badEdgeCount(badEdges),
  ].filter(Boolean);
  return (
    <div class="stack tight" aria-live="polite">
      <UnplannedTurns follower={attempt} />
      {instruction ? (
        <InstructionCard brief instruction={instruction} />
      ) : (
        <h2 class="large">{text.stepTask(what, length)}</h2>
      )}
      {notes.length > 0 && <p class="small muted">{notes.join(' ')}</p>}
    </div>
  );
}

function Scramble({ screen: { exercise }, task: { scramble }, topic }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const colourOn = useColourOn(exercise);
  return (
    <div class="card stack tight">
      <p class="small muted">{text.scrambleFrom[topic.kind](colourOn('U'), colourOn('F'))}</p>
      {scramble ? (
        <p class="notation" data-testid="trainer-scramble" translate={false}>
          {format(scramble)}
        </p>
      ) : (
        <Waiting search={exercise.setUp.search} onRetry={() => exercise.setUp.prepare()} />
      )}
    </div>
  );
}

function Comparison({ screen: { exercise }, task, topic }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const best = exercise.comparison.best.value;
  const made = exercise.movesMade.value;
  const isDone = task.phase === 'done';
  const yours = exercise.wasHelped.value ? text.yoursHelped : text.yours;
  return (
    <div class="stack tight">
      <h2 class="large" aria-live="polite">
        {isDone
          ? text.verdict[exercise.comparison.verdict.value](
              exercise.comparison.lengthOf(made),
              exercise.comparison.lengthOf(best[0]),
            )
          : text.answer}
      </h2>
      <p class="small muted">
        {text.scrambleLabel}{' '}
        <span class="notation" data-testid="trainer-scramble" translate={false}>
          {task.scramble ? format(task.scramble) : '…'}
        </span>
      </p>
      <ul class="solutions">
        {made.length > 0 && (
          <Solution exercise={exercise} moves={made} label={isDone ? yours : text.yoursSoFar} />
        )}
        <Solution exercise={exercise} moves={best[0]} label={text.best[topic.kind]} />
      </ul>
    </div>
  );
}

/** They come after the main action, so that it stays in view. */
function OtherSolutions({ screen: { exercise }, topic }: Props): JSX.Element | null {
  const { best } = useText(TUTOR_TEXT);
  const others = exercise.comparison.best.value.slice(1);
  if (others.length === 0) return null;
  return (
    <ul class="solutions">
      {others.map((moves, at) => (
        <Solution key={at} exercise={exercise} moves={moves} label={best[topic.kind]} />
      ))}
    </ul>
  );
}

function Solution({
  exercise,
  moves,
  label,
}: {
  exercise: Exercise;
  moves: readonly Move[];
  label: string;
}): JSX.Element {
  const { demo } = exercise.comparison;
  const isShown = exercise.comparison.watching.value === moves;
  const watch = (): void => {
    exercise.comparison.watch(moves);
    demo.togglePlay();
  };
  return (
    <li>
      <button type="button" aria-pressed={isShown} onClick={watch}>
        <span class="small muted">
          {label} · {useText(TUTOR_TEXT).moves(exercise.comparison.lengthOf(moves))}
        </span>
        <MoveRow moves={moves} done={isShown ? demo.done.value : -1} />
      </button>
    </li>
  );
}

function More(props: Props): JSX.Element {
  const { screen, task, topic } = props;
  const { exercise } = screen;
  const text = useText(TUTOR_TEXT);
  const { game } = useApp().input;
  return (
    <>
      {task.phase === 'solving' && topic.kind === 'pair' && !exercise.hasHint.value && (
        <Why tutor={exercise.tutor} />
      )}
      {task.phase !== 'solving' && <OtherSolutions {...props} />}
      <TrainerChoices exercise={exercise} topic={topic} />
      {task.phase === 'solving' && (
        <div class="buttons">
          <Button icon={Shuffle} onClick={() => exercise.begin(topic)}>
            {text.newCube}
          </Button>
          {exercise.movesMade.value.length > 0 && (
            <Button icon={RotateCcw} onClick={() => exercise.tryAgain()}>
              {text.tryAgain}
            </Button>
          )}
        </div>
      )}
      {game && <MovesDrawer game={game} />}
    </>
  );
}
