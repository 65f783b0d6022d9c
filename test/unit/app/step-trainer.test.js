import { describe, expect, test } from 'vitest';
import { facelets } from '../../../src/cube/cube.ts';
import { lengthOf, longestFor, TRAINED_STEPS, TRAINERS } from '../../../src/methods/trainers.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { remedyFor } from '../../../src/practice/insight/finding.ts';
import { AXIS_OF, goalTest, labelsAfter, permutationOf, turned } from '../../support/goal-oracle.js';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

const HOLDS = ['', 'x', 'x2', "x'", 'z', "z'"].flatMap((tip) =>
  ['', 'y', 'y2', "y'"].map((spin) => `${tip} ${spin}`),
);

async function training(topic) {
  const tab = await openTab('#screen=learn');
  const { exercise } = tab.screen;
  tab.screen.train({ kind: 'step', ...topic });
  await tab.answer();
  return { tab, exercise, scramble: format(exercise.task.value.scramble) };
}

/** The oracle's test of whether the step is finished, on the colours that count, in any hold. */
function finishedTest(step, colour, scramble) {
  const holds = colour === 'any' && step !== 'second-block' ? HOLDS : [''];
  return holds.map((hold) => {
    const start = labelsAfter(`${scramble} ${hold}`);
    return { start, isDone: goalTest(step, start) };
  });
}

function isWithin(length, labels, isDone, layers, last) {
  if (isDone(labels)) return true;
  const next = layers.filter((layer) => !last || AXIS_OF[layer] !== AXIS_OF[last] || layer > last);
  const isAfter = (layer, move) =>
    isWithin(length - 1, turned(labels, permutationOf(move)), isDone, layers, layer);
  return length > 0 && next.some((layer) => ['', '2', "'"].some((amount) => isAfter(layer, layer + amount)));
}

describe.each(
  TRAINED_STEPS.flatMap((step) => [
    [step, 'R'],
    [step, 'any'],
  ]),
)('%s on %s', (step, colour) => {
  const layers = [...(TRAINERS[step].layers ?? 'UDLRFB')];

  test('no shorter solution exists, by trying every sequence on the oracle', async () => {
    const length = colour === 'any' ? 3 : 4;
    const { scramble } = await training({ step, colour, length });
    for (const { start, isDone } of finishedTest(step, colour, scramble))
      expect(isWithin(length - 1, start, isDone, layers)).toBe(false);
  });

  test('the longest has solutions of its length, which its scramble does not give away', async () => {
    const length = longestFor({ step, isAnyColour: colour === 'any' });
    const { tab, exercise, scramble } = await training({ step, colour, length });
    const isDoneAfter = (moves) =>
      finishedTest(step, colour, scramble).some(({ isDone }) => isDone(labelsAfter(moves)));
    expect(tab.cube).toBe(oracleFacelets(scramble));
    for (const way of exercise.comparison.best.value.map(format))
      expect([way.match(/[UDLRFBMr]/g).length, isDoneAfter(`${scramble} ${way}`)]).toEqual([length, true]);
    expect(isDoneAfter(scramble.split(' ').slice(0, -length).join(' '))).toBe(false);
    tab.type(format(exercise.comparison.best.value.at(-1)));
    expect([exercise.task.value.phase, exercise.comparison.verdict.value]).toEqual(['done', 'found']);
  });

  test('hints lead back from a wrong turn, and on to the goal', async () => {
    const { tab, exercise } = await training({ step, colour, length: 4 });
    tab.type('B D');
    for (let hints = 0; hints < 12 && exercise.task.value.phase === 'solving'; hints++) {
      exercise.attempt.hint();
      tab.type(format([exercise.attempt.instruction.value.move]));
    }
    expect([exercise.task.value.phase, exercise.wasHelped.value]).toEqual(['done', true]);
  });
});

test('another try has the same cube and scramble, and is not praised', async () => {
  const { tab, exercise, scramble } = await training({ step: 'eoline', length: 5 });
  exercise.proceed();
  exercise.tryAgain();
  expect([format(exercise.task.value.scramble), tab.cube]).toEqual([scramble, oracleFacelets(scramble)]);
  tab.type(format(exercise.comparison.best.value[0]));
  expect([exercise.task.value.phase, exercise.comparison.verdict.value]).toEqual(['done', 'repeated']);
});

test('one turn from EO, the four edges of that face are bad, however the cube is held', async () => {
  const { tab, exercise } = await training({ step: 'eo', length: 1 });
  exercise.attempt.showBadEdges(true);
  tab.type('y');
  expect(exercise.attempt.badEdgeCount.value).toBe(4);
});

test('a saved attempt opens as it was, and so does an earlier release’s cross', async () => {
  const { tab, exercise } = await training({ step: 'cross', length: 6 });
  tab.type('R');
  const saved = JSON.parse(JSON.stringify(exercise.part.save()));
  const settings = { method: 'cfop', goal: { stage: 'cross', inTwoLooks: false, isMasked: false } };
  const old = {
    task: { ...saved.task, topic: { kind: 'cross', length: 6 } },
    tutor: { ...saved.attempt, settings },
  };
  for (const data of [saved, old]) {
    exercise.begin({ kind: 'pair', choice: 'any' });
    exercise.part.open(exercise.part.read(data));
    const { topic, cube } = exercise.task.value;
    expect([topic, facelets(cube), format(exercise.movesMade.value)]).toEqual([
      saved.task.topic,
      saved.task.cube,
      'R',
    ]);
  }
});

test.each([
  ['roux', 'first-block'],
  ['roux', 'second-block'],
  ['zz', 'eoline'],
  ['zz', 'eocross'],
])('the coach leads a %s solver to the %s trainer', async (method, step) => {
  const { screen } = await openTab('#screen=learn');
  screen.receive({ trainer: remedyFor(method, step).trainer });
  expect(screen.exercise.task.value.topic.step).toBe(step);
});

test.each([
  ['second-block', 'M U r R', 4],
  ['second-block', "R L' U L2 R2", 3],
  ['first-block', 'R L F B2', 4],
  ['cross', 'y M U', 3],
])('for %s, %s is %i moves', (step, moves, length) => {
  expect(lengthOf(step, movesOf(moves))).toBe(length);
});

test('the one Hint of a trainer gives a pair its three in turn', async () => {
  const { exercise } = await training({ kind: 'pair', choice: 'any' });
  const told = [];
  while (exercise.hasHint.value && told.length < 5) {
    exercise.hint();
    told.push(exercise.tutor.told.value);
  }
  expect([told, exercise.wasHelped.value]).toEqual([[1, 2, 3], true]);
});
