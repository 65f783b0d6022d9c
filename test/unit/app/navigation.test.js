import { expect, test } from 'vitest';
import { openTab } from '../../support/world.js';

const placeOf = ({ app }) => [app.navigation.address.value, app.messages.sheet.value?.name];

async function playAfterStudio() {
  const tab = await openTab('#screen=studio');
  tab.app.navigation.go('play');
  return tab;
}

test('Back closes the summary, and only then leaves the screen', async () => {
  const tab = await playAfterStudio();
  tab.press('q');
  expect(placeOf(tab)).toEqual(['', 'summary']);
  await tab.go(-1);
  expect(placeOf(tab)).toEqual(['', undefined]);
  await tab.go(-1);
  expect(placeOf(tab)).toEqual(['#screen=studio', undefined]);
});

test('the summary is not left open over another screen', async () => {
  const tab = await playAfterStudio();
  tab.press('q');
  await tab.go(-2);
  expect(placeOf(tab)).toEqual(['#screen=studio', undefined]);
});

test('a summary that waited for a scramble does not open over another screen', async () => {
  const tab = await playAfterStudio();
  tab.keys('  q');
  expect(tab.game.waiting).toBe(true);
  await tab.go(-1);
  await tab.answer();
  expect(placeOf(tab)).toEqual(['#screen=studio', undefined]);
});

test.each([
  ['its own button', (tab) => tab.app.messages.closeSheet()],
  ['a reload', (tab) => tab.reload()],
])('a sheet that is closed by %s leaves no step behind', async (_, close) => {
  const tab = await playAfterStudio();
  tab.app.messages.openSheet('settings');
  await close(tab);
  await tab.go(-1);
  expect(placeOf(tab)).toEqual(['#screen=studio', undefined]);
});

test('Back and Forward walk through Practice’s pages', async () => {
  const tab = await openTab('#screen=practice');
  for (const view of ['history', 'drills']) tab.screen.showView(view);
  const seen = [];
  for (const steps of [-1, -1, 1, 1]) {
    await tab.go(steps);
    seen.push(tab.screen.choices.value.view);
  }
  expect(seen).toEqual(['history', 'timer', 'history', 'drills']);
});

test('the bare view is a page of Play, which Back, Esc and the key for the Moves box leave', async () => {
  const tab = await openTab();
  for (const leave of [() => tab.go(-1), async () => tab.app.input.escape(), async () => tab.press('/')]) {
    tab.screen.openPage('bare');
    tab.press('r');
    expect(tab.fragment).toBe('#screen=play&page=bare');
    await leave();
    expect([tab.fragment, tab.screen.page.value]).toEqual(['', '']);
  }
  expect(tab.moves).toBe('R R R|');
});

test.each([
  ['a turn, even one that is undone', (tab) => [tab.press('r'), tab.perform('undo')]],
  ['a link', (tab) => tab.visit('#alg=R')],
  ['another screen', (tab) => ['solve', 'play'].map((name) => tab.app.navigation.go(name))],
])('the first visit’s offers go for good after %s', async (_, begin) => {
  const tab = await openTab();
  await tab.reload();
  expect(tab.screen.isWelcoming.value).toBe(true);
  await begin(tab);
  expect(tab.screen.isWelcoming.value).toBe(false);
  await tab.reload();
  expect(tab.screen.isWelcoming.value).toBe(false);
});
