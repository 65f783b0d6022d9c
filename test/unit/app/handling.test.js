import { signal } from '@preact/signals-core';
import { describe, expect, test } from 'vitest';
import { facelets } from '../../../src/cube/cube.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

const R_HELD = { axis: 0, layers: 4, turns: 0.3 };
const isFinishing = (tab) => tab.game.finish.value !== undefined;

async function justSolved(options) {
  const tab = await openTab('', options);
  tab.type('R U');
  tab.type("U' R'");
  expect(isFinishing(tab)).toBe(false);
  tab.rest();
  return tab;
}

const preferringStillness = () => ({
  ports: {
    device: {
      locales: ['en'],
      prefersDark: signal(false),
      reducedMotion: signal(true),
      hidden: signal(false),
    },
  },
});

describe('the finish', () => {
  test('follows the last turn, is not a turn, and ends by itself with the cube as it was', async () => {
    const tab = await justSolved();
    const history = tab.game.history.value;
    expect([isFinishing(tab), tab.game.busy.value]).toEqual([true, false]);
    tab.wait(3000);
    expect([isFinishing(tab), tab.game.ending.value]).toEqual([false, 'congratulation']);
    expect(tab.game.history.value).toBe(history);
    expect(facelets(tab.game.queue.shown.value)).toBe(oracleFacelets(''));
  });

  test.each([
    ['a move', (tab) => tab.keys('f')],
    ['a drag', (tab) => tab.app.input.send({ type: 'hold', partMove: R_HELD })],
    ['Undo', (tab) => tab.perform('undo')],
    ['Reset', (tab) => tab.perform('reset')],
  ])('ends at once with %s', async (_, act) => {
    const tab = await justSolved();
    tab.wait(500);
    act(tab);
    expect(isFinishing(tab)).toBe(false);
  });

  test('plays once for each solve', async () => {
    const tab = await justSolved();
    tab.app.input.send({ type: 'hold', partMove: R_HELD });
    tab.app.input.send({ type: 'let-go' });
    tab.rest();
    expect([isFinishing(tab), tab.game.ending.value]).toEqual([false, 'congratulation']);
    tab.type("F F'");
    tab.rest();
    expect(isFinishing(tab)).toBe(true);
  });

  test('is left out where reduced motion is asked for, and the words stay', async () => {
    const tab = await openTab('', preferringStillness());
    tab.type("R R'");
    expect([isFinishing(tab), tab.game.ending.value]).toEqual([false, 'congratulation']);
  });

  test('is not for moves that were played back', async () => {
    const tab = await openTab('#setup=R&alg=R-&at=0');
    tab.app.input.send({ type: 'play' });
    tab.wait(1000);
    expect([isFinishing(tab), tab.game.ending.value]).toEqual([false, 'solved']);
  });
});

describe('the sound of a turn', () => {
  async function withSounds(options) {
    const tab = await openTab('', options);
    tab.app.preferences.change({ turnSounds: true });
    return tab;
  }

  test('is off at first', async () => {
    expect((await justSolved()).sounds).toEqual([]);
  });

  test('comes as each layer lands, and not when one falls back', async () => {
    const tab = await withSounds();
    tab.type('R U2 M');
    expect(tab.sounds).toEqual([]);
    tab.rest();
    tab.app.input.send({ type: 'hold', partMove: R_HELD });
    tab.app.input.send({ type: 'let-go' });
    tab.rest();
    expect(tab.sounds).toEqual(['turn', 'turn', 'turn']);
  });

  test('is not made for turns that are skipped', async () => {
    const tab = await withSounds();
    tab.type('(R U)500');
    tab.rest();
    expect(tab.sounds.length).toBeLessThanOrEqual(tab.tweens.length + 1);
    expect(tab.sounds.length).toBeLessThan(120);
  });

  test('comes once for moves that are shown at once, and never from a hidden tab', async () => {
    const options = preferringStillness();
    const tab = await withSounds(options);
    tab.type('R U F');
    options.ports.device.hidden.value = true;
    tab.type('D');
    expect(tab.sounds).toEqual(['turn']);
  });
});
