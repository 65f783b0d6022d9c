import { expect, test } from 'vitest';
import { KeyBinder } from '../../../src/app/input/key-binder.ts';
import { Lazy } from '../../../src/app/lazy.ts';
import { format } from '../../../src/notation/format.ts';
import { movesBetween } from '../../../src/timeline/recording.ts';
import { cases } from '../../support/cubes.js';
import { oracleFacelets } from '../../support/oracle.js';
import { Browser, openTab } from '../../support/world.js';

const refuse = () => {
  throw new Error('refused');
};

test('tabs merge their settings and follow each other', async () => {
  const browser = new Browser();
  const [one, other] = [await browser.open(), await browser.open()];
  one.app.preferences.change({ theme: 'dark' });
  // This tab misses the event, as one that is frozen in the background does.
  one.watchers = [];
  other.app.preferences.change({ language: 'ko' });
  one.app.preferences.change({ speed: 'fast' });
  expect(other.app.preferences.settings.value).toMatchObject({
    theme: 'dark',
    language: 'ko',
    speed: 'fast',
  });
});

test('each tab keeps its own game across a reload, and a new tab starts from the one used last', async () => {
  const browser = new Browser();
  const [one, other] = [await browser.open(), await browser.open()];
  for (const [tab, keys] of [
    [one, 'ru'],
    [other, 'f'],
  ]) {
    tab.keys(keys);
    tab.wait(500);
  }
  const third = await browser.open();
  one.wait(60_000);
  await one.reload();
  await third.reload();
  expect([one.moves, third.moves]).toEqual(['R U|', 'F|']);
  expect(one.game.elapsedMs()).toBeGreaterThan(60_000);
});

test('what a later release has stored meanwhile is not overwritten', async () => {
  const tab = await openTab('#alg=R');
  tab.wait(500);
  tab.browser.local.set('cubist.game', '{"version":3}');
  tab.keys('u');
  await tab.reload();
  expect([tab.moves, tab.browser.local.get('cubist.game')]).toEqual(['R U|', '{"version":3}']);
});

test('a link with the longest setup that it can have is still there after a reload', async () => {
  const tab = await openTab('#setup=(R2_U2)200000&alg=(F2_D2)60000&type=alg&at=1');
  const { cube } = tab;
  await tab.reload();
  expect([tab.cube, tab.app.messages.banners.value]).toEqual([cube, []]);
});

test('a link’s colours are that cube’s, and its language that visit’s', async () => {
  const browser = new Browser();
  const tab = await browser.open('#alg=R&scheme=wca&lang=ko');
  expect([tab.game.schemeName.value, tab.app.preferences.language.value]).toEqual(['wca', 'ko']);
  await tab.reload();
  expect([tab.game.schemeName.value, tab.app.preferences.language.value]).toEqual(['wca', 'en']);
  tab.perform('reset');
  expect([tab.game.schemeName.value, browser.local.get('cubist.settings')]).toEqual(['classic', undefined]);
});

test('a link with only colours recolours the cube, and Undo takes that back', async () => {
  const tab = await openTab();
  tab.type('R');
  await tab.visit('#scheme=boj');
  expect([tab.moves, tab.game.schemeName.value]).toEqual(['R|', 'boj']);
  tab.perform('undo');
  expect([tab.moves, tab.game.schemeName.value]).toEqual(['R|', 'classic']);
});

test('a cube is handed on with its colours, and the two go their own ways', async () => {
  const tab = await openTab();
  tab.type('R U');
  tab.type('solve');
  await tab.visit('#screen=solve');
  tab.keys('f');
  expect([tab.cube, tab.game.schemeName.value]).toEqual([oracleFacelets('R U F'), 'classic']);
  await tab.visit('');
  expect(tab.moves).toBe('R U|');
});

test('without the clipboard, Share shows its link', async () => {
  const tab = await openTab('#alg=R_U', { ports: { writeClipboard: refuse } });
  await tab.app.share();
  expect(tab.app.messages.sheet.value).toEqual({
    name: 'copy',
    text: 'https://example.org/#alg=R_U&scheme=classic',
  });
});

test('a key with a modifier is not bound as the bare key', async () => {
  const { app } = await openTab();
  const binder = new KeyBinder(app.preferences);
  binder.capture({ key: 'k', code: 'KeyK', ctrlKey: true });
  binder.bind();
  expect([binder.refused.value, app.preferences.settings.value.bindings]).toEqual([true, []]);
});

test('a part that fails to load is fetched again when it is next wanted', async () => {
  const fetches = [async () => refuse(), async () => 'part'];
  const lazy = new Lazy(
    () => fetches.shift()(),
    () => undefined,
  );
  lazy.use();
  await new Promise(setImmediate);
  expect(lazy.failed.value).toBe(true);
  expect([await new Promise((resolve) => lazy.use(resolve)), lazy.failed.value]).toEqual(['part', false]);
});

test('what release d23cc10 kept in local storage opens whole, and again once it is saved anew', async () => {
  const stored = cases('release/browser.json').origins[0].localStorage.map(({ name, value }) => [
    name,
    JSON.parse(value),
  ]);
  const { timelines } = Object.fromEntries(stored)['cubist.game'];
  const tab = await new Browser(Object.fromEntries(stored)).open();
  for (let round = 0; round < 2; round++) {
    await tab.visit('');
    const { past, present } = tab.game.history.value;
    const read = [...past, present].map(({ recording, cursor, clock }) => ({
      setup: format(recording.setup),
      moves: format(movesBetween(recording)),
      labels: recording.comments,
      elapsedMs: clock.accumulatedMs,
      cursor,
    }));
    expect(timelines).toMatchObject(read);
    expect([tab.game.moment.value.attempt.count, tab.app.preferences.look.value.dark]).toEqual([5, true]);
    tab.perform('redo', 'undo');
    await tab.visit('#screen=solve');
    expect([
      tab.screen.entry.page.value,
      tab.screen.entry.painter.draft.value.stickers.slice(18, 27).join(''),
    ]).toEqual(['paint', 'WWRGGBYOO']);
    await tab.visit('#screen=practice');
    expect(tab.screen.choices.value).toMatchObject({ view: 'history', mode: 'screen', cases: ['PLL T'] });
    await tab.reload();
  }
});
