import { expect, test } from 'vitest';
import { readingOf } from '../../../src/app/practice/phase.ts';
import { invert } from '../../../src/cube/move.ts';
import { format } from '../../../src/notation/format.ts';
import { DNF } from '../../../src/practice/solve.ts';
import { openTab } from '../../support/world.js';

const practise = (mode) => openTab(`#screen=practice&mode=${mode}`, { frameMs: 10 });
const wayBack = (tab) => format(invert(tab.game.timeline.value.recording.setup));

function tapSpace(tab) {
  tab.press(' ');
  tab.release(' ');
}

test.each([
  [3000, 0, '12'],
  [15_000, 2000, '+2'],
  [17_000, DNF, 'DNF'],
])('a real solve after %i ms of inspection has the penalty %i', async (inspected, penalty, shown) => {
  const tab = await practise('real');
  const { real } = tab.screen.timers;
  const scramble = format(real.scramble.value);
  tab.screen.choose({ inspection: true });
  tapSpace(tab);
  tab.wait(inspected);
  expect(readingOf(real.phase.value, tab.now).time).toBe(shown);
  tapSpace(tab);
  tab.wait(12_340);
  tab.press('r');
  await tab.answer();
  expect(tab.browser.solves).toMatchObject([{ ms: 12_340, penalty, scramble }]);
  expect(format(real.scramble.value)).not.toBe(scramble);
});

test('a cancelled press starts nothing, and the scramble survives a reload', async () => {
  const tab = await practise('real');
  const scramble = format(tab.screen.timers.real.scramble.value);
  tab.screen.timers.real.press(0);
  tab.screen.timers.real.cancelPress();
  tab.screen.timers.real.release(500);
  expect(tab.screen.timers.real.phase.value.name).toBe('idle');
  await tab.reload();
  expect(format(tab.screen.timers.real.scramble.value)).toBe(scramble);
});

test('a solve on screen keeps its moves as amended, and Space never scrambles over it', async () => {
  const tab = await practise('screen');
  tab.press(' ');
  await tab.answer();
  const solution = wayBack(tab);
  tab.keys('yY');
  tab.wait(5000);
  tab.keys("r' r");
  tab.wait(2000);
  tab.type(solution);
  await tab.answer();
  expect(tab.browser.solves).toMatchObject([
    { ms: 2000, assisted: false, moves: expect.stringMatching(/^y@0 y'@0 R'@0 R@0 /) },
  ]);
});

test.each([
  ['Undo', (tab) => tab.perform('undo', 'redo')],
  ['the solver', (tab) => tab.type('solve')],
])('a solve with %s is assisted', async (_, help) => {
  const tab = await practise('screen');
  tab.press(' ');
  await tab.answer();
  const solution = wayBack(tab);
  tab.keys('rR');
  help(tab);
  await tab.visit('#screen=practice');
  tab.type(solution);
  await tab.answer();
  expect(tab.browser.solves).toMatchObject([{ assisted: true }]);
});

test('a solve that is left by Reset is kept as a DNF', async () => {
  const tab = await practise('screen');
  tab.press(' ');
  await tab.answer();
  tab.keys('r');
  tab.perform('reset');
  await tab.answer();
  expect(tab.browser.solves).toMatchObject([{ penalty: DNF }]);
});

test('a drill tells right from wrong', async () => {
  const tab = await practise('screen');
  tab.screen.choose({ view: 'drills', cases: ['PLL T'] });
  const { question } = tab.screen.drill;
  tab.press(' ');
  tab.wait(1000);
  tab.type(wayBack(tab));
  expect(question.value.result).toEqual({ id: 'PLL T', right: true, ms: 1000 });
  tab.press(' ');
  tab.type("R U R' U R U2 R'");
  expect(question.value.result).toBeUndefined();
  tab.wait(2000);
  expect(question.value.result.right).toBe(false);
});
