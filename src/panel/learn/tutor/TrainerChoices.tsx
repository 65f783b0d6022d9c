import type { JSX } from 'preact';
import type { Exercise } from '../../../app/learn/exercise/exercise.ts';
import {
  challengeOf,
  type StepTopic,
  type TrainerTopic,
  withinReach,
} from '../../../app/learn/exercise/task.ts';
import { FACES } from '../../../cube/geometry.ts';
import { COLOURS } from '../../../cube/scheme.ts';
import { PAIR_CASES } from '../../../learn/course/practice-cubes.ts';
import { asksForEdges, longestFor, TRAINED_STEPS } from '../../../methods/trainers.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { FIND_TEXT } from '../../../text/en/find.ts';
import { LIBRARY_TEXT, TUTOR_TEXT } from '../../../text/en/learn.ts';
import { useText } from '../../page.ts';
import { Select, Switch } from '../../ui/controls/Field.tsx';

interface Props<Topic> {
  exercise: Exercise;
  topic: Topic;
}

export function TrainerChoices({ exercise, topic }: Props<TrainerTopic>): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const { groups } = useText(LIBRARY_TEXT);
  const { attempt } = exercise;
  if (topic.kind === 'step')
    return (
      <>
        <StepChoices exercise={exercise} topic={topic} />
        {asksForEdges(topic.step) && (
          <Switch
            label={text.showBadEdges}
            on={attempt.showsBadEdges.value}
            onChange={(on) => attempt.showBadEdges(on)}
          />
        )}
      </>
    );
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

function StepChoices({ exercise, topic }: Props<StepTopic>): JSX.Element {
  const text = useText(TUTOR_TEXT);
  const { goals } = useText(FIND_TEXT);
  const names = useText(COLOUR_NAMES);
  const change = (part: Partial<StepTopic>): void => exercise.begin(withinReach({ ...topic, ...part }));
  const longest = longestFor(challengeOf(topic));
  const lengths = Array.from({ length: longest }, (_, at) => [at + 1, text.moves(at + 1)]);
  const colours = Object.fromEntries(COLOURS.map((colour) => [colour, names[colour]]));
  return (
    <div class="step-choices">
      <Select
        label={text.step}
        value={topic.step}
        options={Object.fromEntries(TRAINED_STEPS.map((step) => [step, goals[step]]))}
        onChange={(step) => change({ step })}
      />
      <Select
        label={text.bottomColour}
        value={topic.colour ?? exercise.attempt.game.scheme.value[FACES.indexOf('D')]}
        options={{ ...colours, any: text.anyColour }}
        onChange={(colour) => change({ colour })}
      />
      <Select
        label={text.shortestLength}
        value={String(topic.length)}
        options={Object.fromEntries(lengths)}
        onChange={(length) => change({ length: Number(length) })}
      />
    </div>
  );
}
