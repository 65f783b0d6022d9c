import { expect, test } from 'vitest';
import { openTab } from '../../support/world.js';

const [PATTERN, SWITCH] = [{}, {}];

/** Says whether the tap reached its control. `controlAt` is what the page now has where the last tap was. */
function tap(tab, control, { x = 100, label = '', isMouse = false, controlAt = () => control } = {}) {
  const isTaken = tab.app.input.pointerDown({
    id: 1,
    isMouse,
    x,
    y: 0,
    at: tab.now,
    control,
    label,
    controlAt,
  });
  tab.wait(50);
  tab.app.input.pointerUp(1, tab.now);
  return isTaken;
}

test.each([
  ['a switch that has taken the first control’s place', 100, SWITCH, {}, false],
  ['the same button with other words', 100, PATTERN, { label: 'Give up' }, false],
  ['a finger’s width away', 100, SWITCH, { x: 130 }, false],
  ['the same control', 100, PATTERN, {}, true],
  ['a neighbour of a control that has stayed', 100, SWITCH, { x: 130, controlAt: () => PATTERN }, true],
  ['a mouse that has moved', 100, SWITCH, { x: 130, isMouse: true }, true],
  ['somewhere else', 100, SWITCH, { x: 200 }, true],
  ['a later tap', 400, SWITCH, {}, true],
])('a second tap: %s', async (_, gapMs, control, more, isTaken) => {
  const tab = await openTab('', { frameMs: 10 });
  tap(tab, PATTERN);
  tab.wait(gapMs);
  expect(tap(tab, control, more)).toBe(isTaken);
});

test.each([50, 200, 350])('a tap %i ms after the timer’s stop reaches nothing', async (gapMs) => {
  const tab = await openTab('#screen=practice', { frameMs: 10 });
  tab.press(' ');
  tab.wait(300);
  tab.release(' ');
  tab.wait(5000);
  const taken = [tap(tab, SWITCH)];
  tab.wait(gapMs);
  taken.push(tap(tab, SWITCH));
  tab.wait(500);
  taken.push(tap(tab, SWITCH));
  await tab.answer();
  expect(taken).toEqual([false, false, true]);
  expect(tab.browser.solves).toMatchObject([{ ms: 5000, penalty: 0 }]);
});
