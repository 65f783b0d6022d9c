import { batch, signal } from '@preact/signals-core';
import { describe, expect, test } from 'vitest';
import { SavedWork } from '../../../src/app/storage/saved-work.ts';
import { Stored } from '../../../src/app/storage/stored.ts';
import { PATTERNS } from '../../../src/learn/patterns.ts';
import { seededRandom } from '../../../src/solve/random.ts';
import { FakeProfile, FakeTab } from '../../support/fake-ports.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { Browser, openTab } from '../../support/world.js';

/** A tab whose only work is a text. */
class Notepad {
  static opened = 0;
  text = signal('');
  notices = [];

  constructor(profile) {
    this.tab = new FakeTab(profile, seededRandom(++Notepad.opened));
    const ports = this.tab.newPorts();
    const messages = { notify: (name) => this.notices.push(name) };
    const stored = (key, read, storage = ports.storage) => new Stored(key, read, storage, messages);
    const text = {
      read: (data) => data.normalize(),
      open: (value) => (this.text.value = value),
      save: () => this.text.value,
      summarise: (value) => (value ? { title: () => value, stickers: [] } : undefined),
    };
    this.saved = new SavedWork(
      { ...ports, stored },
      { key: 'notes', parts: { text }, upgrade: (old) => ({ text: old }) },
    );
  }

  get earlier() {
    return this.saved.listEarlier().map(({ data }) => data);
  }

  write(text) {
    this.text.value = text;
    this.leave();
  }

  replace(text) {
    this.saved.setAside('text');
    this.write(text);
  }

  leave() {
    this.tab.hidden.value = true;
    this.tab.hidden.value = false;
  }
}

function found(profile) {
  const { text, earlier } = new Notepad(profile);
  return { open: text.value, earlier };
}

const sizeOf = ({ local }) => [...local.values()].join('').length;

describe('SavedWork', () => {
  test('a tab that changes nothing writes nothing that tabs share', () => {
    const profile = new FakeProfile();
    new Notepad(profile).leave();
    expect(profile.local.size).toBe(0);
  });

  test('two tabs that write in turn leave one version each', () => {
    const profile = new FakeProfile();
    const [one, other] = [new Notepad(profile), new Notepad(profile)];
    for (const round of [1, 2, 3]) {
      one.write(`one ${round}`);
      other.write(`other ${round}`);
    }
    one.leave();
    expect(found(profile)).toEqual({ open: 'other 3', earlier: ['one 3'] });
  });

  test('work that is brought back changes places with what is open', () => {
    const profile = new FakeProfile();
    const pad = new Notepad(profile);
    for (const text of ['first', 'second', 'third']) pad.replace(text);
    pad.saved.bringBack(pad.saved.listEarlier()[1]);
    expect(found(profile)).toEqual({ open: 'first', earlier: ['third', 'second'] });
  });

  test('work that is brought back is saved at once, and stays on the list where that fails', () => {
    const profile = new FakeProfile();
    const pad = new Notepad(profile);
    for (const text of ['short', 'a long reconstruction']) pad.replace(text);
    for (const isFull of [false, true]) {
      if (isFull) profile.quota = sizeOf(profile);
      batch(() => pad.saved.bringBack(pad.saved.listEarlier()[0]));
      expect(found(profile)).toEqual({ open: 'short', earlier: ['a long reconstruction'] });
    }
  });

  test('the list holds the latest 50, and none twice', () => {
    const pad = new Notepad(new FakeProfile());
    for (let count = 0; count < 60; count++) pad.replace(`text ${count}`);
    for (const text of ['text 58', 'last']) pad.replace(text);
    expect(pad.earlier.slice(0, 3)).toEqual(['text 58', 'text 59', 'text 57']);
    expect(pad.earlier).toHaveLength(50);
  });

  test('a large entry that no longer fits takes no older one with it', () => {
    const pad = new Notepad(new FakeProfile());
    for (const text of ['old', 'x'.repeat(600_000), 'new']) pad.replace(text);
    expect(pad.earlier.map(({ length }) => length)).toEqual([600_000, 3]);
    pad.replace('newest');
    expect(pad.earlier).toEqual(['new', 'old']);
  });

  test.each([
    ['another tab’s work', (_, other) => ['a', 'ab'].forEach((text) => other.write(text))],
    ['work that is replaced', (one) => one.replace('ab')],
  ])('with no room for the list, %s is not overwritten, and both are saved once there is', (_, act) => {
    const profile = new FakeProfile();
    const pads = [new Notepad(profile), new Notepad(profile)];
    pads[0].write('a long reconstruction');
    profile.quota = sizeOf(profile);
    act(...pads);
    expect(pads.flatMap(({ notices }) => notices)).toContain('storage-full');
    expect(found(profile).open).toBe('a long reconstruction');
    profile.quota = Infinity;
    for (const pad of pads) pad.leave();
    expect(found(profile)).toEqual({ open: 'ab', earlier: ['a long reconstruction'] });
  });

  test('a later release’s value is left as it is, and work is saved beside it', () => {
    const profile = new FakeProfile();
    profile.local.set('notes', '{"version":4}');
    const pad = new Notepad(profile);
    pad.write('mine');
    expect(pad.notices).toContain('storage-damaged');
    expect([profile.local.get('notes'), found(profile).open]).toEqual(['{"version":4}', 'mine']);
  });

  test('a later release’s entry stays on the list, and is not offered', () => {
    const profile = new FakeProfile();
    const entry = { id: 1, at: 0, data: {}, part: 'drawing' };
    profile.local.set('notes-earlier', JSON.stringify({ version: 1, entries: [entry] }));
    const pad = new Notepad(profile);
    expect(pad.saved.hasEarlier.value).toBe(false);
    for (const text of ['first', 'second']) pad.replace(text);
    expect(pad.earlier).toEqual(['first']);
    expect(JSON.parse(profile.local.get('notes-earlier')).entries).toContainEqual(entry);
  });
});

const bringBack = (tab, index = 0) => tab.app.bringBack(tab.screen.saved.listEarlier()[index]);

describe('Play', () => {
  test('a reconstruction that is pasted in a second tab outlives the first tab', async () => {
    const browser = new Browser();
    const [a, b] = [await browser.open(), await browser.open()];
    a.keys('r');
    a.wait(500);
    b.type("Scramble: F2 D\nSolution: D' F2");
    const pasted = b.moves;
    b.close();
    a.wait(5000);
    const next = await (await a.restart()).restart();
    expect([next.moves, pasted]).toEqual([pasted, expect.stringContaining("D'")]);
    bringBack(next);
    expect([next.moves, next.shown]).toEqual(['R|', oracleFacelets('R')]);
  });

  test('a link puts the cube that it replaces on the list, unless that is untouched', async () => {
    const tab = await openTab('#alg=R_U');
    expect(tab.screen.saved.hasEarlier.value).toBe(false);
    await tab.visit('#alg=F');
    const next = await tab.restart();
    bringBack(next);
    expect(next.moves).toBe('R U|');
  });
});

describe('Studio', () => {
  const WRITTEN = "R U R' // my own";

  test('a click in a second tab erases nothing, and writing there keeps both', async () => {
    const browser = new Browser();
    const a = await browser.open('#screen=studio');
    a.screen.type('alg', 'R U');
    a.wait(500);
    const [clicked, typed] = [await browser.open('#screen=studio'), await browser.open('#screen=studio')];
    a.screen.type('alg', WRITTEN);
    a.close();
    clicked.screen.editor.moveCaret(1);
    expect((await clicked.restart()).screen.work.alg).toBe(WRITTEN);
    typed.screen.type('alg', 'R U F');
    const next = await typed.restart();
    expect(next.screen.work.alg).toBe('R U F');
    bringBack(next);
    expect(next.screen.work.alg).toBe(WRITTEN);
  });

  test('work comes back after three patterns, 30 turns, a reload and a restart', async () => {
    const tab = await openTab('#screen=studio');
    tab.screen.type('alg', WRITTEN);
    for (const name of Object.keys(PATTERNS).slice(0, 3)) tab.screen.openPattern(name);
    tab.keys('ruf'.repeat(10));
    await tab.reload();
    const next = await tab.restart();
    expect(next.screen.saved.listEarlier()).toHaveLength(1);
    bringBack(next);
    expect([next.screen.work.alg, next.shown]).toEqual([WRITTEN, oracleFacelets("R U R'")]);
  });

  test.each(['setup', 'alg'])('a paste over the whole %s keeps what was there', async (field) => {
    const tab = await openTab('#screen=studio');
    tab.screen.type(field, WRITTEN);
    tab.screen.type(field, 'F2 B2 D');
    bringBack(tab);
    expect(tab.screen.work[field]).toBe(WRITTEN);
  });
});

describe('Practice', () => {
  test.each([
    ['“Drill this case”', ['PLL Ja'], (tab, cases) => tab.app.navigation.go('practice', { cases })],
    ['“Drill PLL”', ['PLL Aa', 'PLL Z'], (tab, cases) => tab.screen.drillOnly(cases)],
  ])('%s borrows the drill, and leaves the chosen cases', async (_, cases, shortcut) => {
    const tab = await openTab('#screen=practice');
    tab.screen.choose({ cases: ['OLL 5'] });
    shortcut(tab, cases);
    expect(cases).toContain(tab.screen.drill.asked.value.wanted.id);
    expect(tab.screen.drill.cases.ids.value).toEqual(cases);
    for (const view of ['timer', 'drills']) tab.screen.showView(view);
    expect(tab.screen.drill.cases.ids.value).toEqual(['OLL 5']);
    shortcut(tab, cases);
    expect((await tab.restart()).screen.drill.cases.ids.value).toEqual(['OLL 5']);
  });

  test('a reload keeps the tab’s own session, and a new tab takes the one chosen last', async () => {
    const browser = new Browser();
    const [a, b] = [await browser.open('#screen=practice'), await browser.open('#screen=practice')];
    const own = a.screen.sessions.name.value;
    await b.screen.sessions.add('One hand');
    await a.reload();
    const third = await browser.open('#screen=practice');
    expect([a, third].map((tab) => tab.screen.sessions.name.value)).toEqual([own, 'One hand']);
  });

  test('a pasted list of scrambles comes back after another has replaced it', async () => {
    const tab = await openTab('#screen=practice');
    for (const list of ['R U\nF D', 'B2']) tab.screen.timer.scrambles.paste(list);
    const next = await tab.restart();
    bringBack(next);
    expect(next.screen.timer.scrambles.state.value).toMatchObject({ scramble: 'R U', later: ['F D'] });
  });
});
