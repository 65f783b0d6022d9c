import { expect, test } from 'vitest';
import { movesLeft } from '../../../src/app/guide/plan.ts';
import { facelets } from '../../../src/cube/cube.ts';
import { format } from '../../../src/notation/format.ts';
import { oracleSolves } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
const left = (tab) => format(movesLeft(tab.screen.tutor.guide.place.value));

test.each(['beginner', 'cfop'])('typing each step of a %s lesson solves the cube', async (method) => {
  const tab = await openTab(`#screen=learn&method=${method}&setup=${encodeURIComponent(SCRAMBLE)}`);
  const typed = [];
  for (let step; (step = tab.screen.tutor.current.value);) {
    typed.push(format(step.left));
    tab.type(typed.at(-1));
  }
  tab.rest();
  expect([oracleSolves(`${SCRAMBLE} ${typed.join(' ')}`), tab.game.ending.value]).toEqual([
    true,
    'congratulation',
  ]);
});

test('a learner inside an algorithm stays inside it through a slip, another screen and a reload', async () => {
  const tab = await openTab('#screen=learn&scheme=wca&setup=z2_R2_U_R_U_R-_U-_R-_U-_R-_U_R-');
  tab.type("R U' R U R");
  const before = left(tab);
  expect(before.split(' ')).toHaveLength(6);
  tab.type("U'");
  await tab.answer();
  expect(tab.screen.tutor.brokeWork.value).toBe(true);
  tab.screen.tutor.guide.mendSlip();
  await tab.visit('');
  await tab.visit('#screen=learn');
  expect(left(tab)).toBe(before);
  await tab.reload();
  await tab.answer();
  expect([left(tab), tab.screen.tutor.current.value.stage]).toEqual([before, 'top-edges']);
});

test('the piece that a step is about is where the words put it, after every move', async () => {
  const tab = await openTab(`#screen=learn&setup=${encodeURIComponent(SCRAMBLE)}`);
  const { tutor } = tab.screen;
  const lettersAt = (cube, { pieces }) => pieces.flat().map((place) => cube[place]);
  for (let step; (step = tutor.current.value).stage !== 'top-cross'; tutor.next()) {
    if (step.lesson.situation === 'first-layer') continue;
    expect(lettersAt(tab.cube, tutor.lessonNow.value)).toEqual(
      lettersAt(facelets(step.lesson.cube), step.lesson),
    );
  }
});

test('Show this step plays one step, and hints belong to their step', async () => {
  const tab = await openTab(`#screen=learn&method=cfop&setup=R_U_R-_U_R_U2_R-_R_U-_R-`);
  const { tutor } = tab.screen;
  const first = tutor.current.value.lesson;
  tutor.toggleTrying();
  tutor.hint();
  expect(tutor.told.value).toBe(1);
  tutor.showStep();
  tab.wait(30_000);
  expect(tutor.current.value).toMatchObject({ done: 0, lesson: expect.not.objectContaining(first) });
  expect(tutor.told.value).toBe(0);
});

test('the notation lesson checks each move, on a cube of its own and with no congratulation', async () => {
  const tab = await openTab('#screen=learn');
  const { notation } = tab.screen;
  tab.screen.startNotation();
  tab.keys('ru');
  expect(notation.progress.value).toMatchObject({ done: 1, astray: true });
  notation.goTo(1);
  tab.keys("r'uUfff2");
  tab.keys('lLdDbByY');
  tab.rest();
  expect([notation.progress.value.next, tab.game.ending.value]).toEqual([undefined, undefined]);
});
