import { Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Exercise } from '../../../app/learn/exercise.ts';
import type { Task, Topic } from '../../../app/learn/task.ts';
import { FACES } from '../../../cube/geometry.ts';
import { halfTurns } from '../../../cube/metrics.ts';
import type { Move } from '../../../cube/move.ts';
import { PAIR_CASES } from '../../../learn/course/practice-cubes.ts';
import { LONGEST_CROSS } from '../../../learn/solvers/cross.ts';
import { format } from '../../../notation/format.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { LEARN_TEXT, LIBRARY_TEXT, TUTOR_TEXT } from '../../../text/en/learn.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { MoveRow, Waiting } from '../../follow/Guidance.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Field.tsx';
import { type LearnProps, ToMap } from '../parts.tsx';
import { ExerciseAction } from './ExerciseAction.tsx';
import { HintButton, Now, Why } from './Step.tsx';
import './TrainerView.css';

interface Props extends LearnProps {
  task: Task;
  topic: Exclude<Topic, { kind: 'unit' }>;
}

export function TrainerView(props: Props): JSX.Element {
  const { screen, task, topic } = props;
  const isSolving = task.phase === 'solving';

  return (
    <CubeLayout tools actions={<ExerciseAction screen={screen} task={task} />} more={<More {...props} />}>
      <ToMap screen={screen}>
        <p>{useText(LEARN_TEXT).ways[topic.kind][0]}</p>
      </ToMap>
      {isSolving ? <Question {...props} /> : <Comparison {...props} />}
    </CubeLayout>
  );
}

function Question({ screen: { exercise }, task: { scramble }, topic }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const names = useText(COLOUR_NAMES);
  const colourOn = (face: 'U' | 'F' | 'D'): string =>
    names[exercise.tutor.game.scheme.value[FACES.indexOf(face)]];
  const task = topic.kind === 'cross' ? text.task.cross(colourOn('D'), topic.length) : text.task.pair;
  return (
    <>
      {exercise.tutor.told.value > 0 ? (
        <Now tutor={exercise.tutor} task={task} />
      ) : (
        <h2 class="title">{task}</h2>
      )}
      <div class="card stack tight">
        <p class="small muted">{text.scrambleFrom[topic.kind](colourOn('U'), colourOn('F'))}</p>
        {scramble ? (
          <p class="notation large" data-testid="trainer-scramble" translate={false}>
            {format(scramble)}
          </p>
        ) : (
          <Waiting search={exercise.search} onRetry={() => exercise.prepare()} />
        )}
      </div>
    </>
  );
}

function Comparison({ screen: { exercise }, task, topic }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const best = exercise.best.value;
  const made = exercise.movesMade.value;
  const isDone = task.phase === 'done';
  const yours = exercise.wasHelped.value ? text.yoursHelped : text.yours;
  return (
    <div class="stack">
      <h2 class="large" aria-live="polite">
        {isDone ? text.verdict[exercise.verdict.value](halfTurns(made), halfTurns(best[0])) : text.answer}
      </h2>
      <ul class="solutions">
        {made.length > 0 && (
          <Solution exercise={exercise} moves={made} label={isDone ? yours : text.yoursSoFar} />
        )}
        {best.map((moves, at) => (
          <Solution key={at} exercise={exercise} moves={moves} label={text.best[topic.kind]} />
        ))}
      </ul>
    </div>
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
  const { demo } = exercise;
  const isShown = exercise.watching.value === moves;
  const watch = (): void => {
    exercise.watch(moves);
    demo.togglePlay();
  };
  return (
    <li>
      <button type="button" aria-pressed={isShown} onClick={watch}>
        <span class="small muted">
          {label} · {useText(TUTOR_TEXT).moves(halfTurns(moves))}
        </span>
        <MoveRow moves={moves} done={isShown ? demo.done.value : -1} />
      </button>
    </li>
  );
}

function More({ screen: { exercise }, task, topic }: Props): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const { game } = useApp().input;
  return (
    <>
      {task.phase === 'solving' && (
        <div class="buttons">
          <HintButton tutor={exercise.tutor} />
          <Button icon={Shuffle} onClick={() => exercise.begin(topic)}>
            {text.newCube}
          </Button>
        </div>
      )}
      {task.phase === 'solving' && <Why tutor={exercise.tutor} />}
      <Choice exercise={exercise} topic={topic} />
      {game && <MovesDrawer game={game} />}
    </>
  );
}

function Choice({ exercise, topic }: { exercise: Exercise; topic: Props['topic'] }): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const { groups } = useText(LIBRARY_TEXT);
  if (topic.kind === 'cross') {
    const lengths = Array.from({ length: LONGEST_CROSS }, (_, at) => [at + 1, text.moves(at + 1)]);
    return (
      <Select
        label={text.crossLength}
        value={String(topic.length)}
        options={Object.fromEntries(lengths)}
        onChange={(length) => exercise.begin({ ...topic, length: Number(length) })}
      />
    );
  }
  const choices = [
    ['any', text.anyCase],
    ...PAIR_CASES.map(({ group }) => [group, groups[group]]),
    ...PAIR_CASES.map(({ id }) => [id, id]),
  ];
  return (
    <Select
      label={text.cases}
      value={topic.choice}
      options={Object.fromEntries(choices)}
      onChange={(choice) => exercise.begin({ ...topic, choice })}
    />
  );
}
