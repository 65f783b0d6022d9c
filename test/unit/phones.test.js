import { signal } from '@preact/signals-core';
import { afterEach, expect, test, vi } from 'vitest';
import { Persistence } from '../../src/browser/archive/persistence.ts';
import { watchKeyboard } from '../../src/browser/keyboard.ts';
import { Cameras } from '../../src/browser/scan/cameras.ts';

afterEach(() => vi.unstubAllGlobals());

function stubPage(globals) {
  const page = new EventTarget();
  const all = { addEventListener: page.addEventListener.bind(page), ...globals };
  for (const [name, value] of Object.entries(all)) vi.stubGlobal(name, value);
  return page;
}

test.each([
  [0, 900],
  [850, 850],
])('a key stamped %i is timed at %i', (stamp, at) => {
  const page = stubPage({ document: { querySelector: () => null }, performance: { now: () => 900 } });
  const keyDown = vi.fn();
  watchKeyboard({ takesEveryKey: true, keyDown });
  page.dispatchEvent(Object.defineProperty(new Event('keydown'), 'timeStamp', { value: stamp }));
  expect(keyDown).toHaveBeenCalledWith(expect.objectContaining({ at }));
});

test('the first tap unlocks speech', async () => {
  const speechSynthesis = { speak: vi.fn() };
  const page = stubPage({
    window: { speechSynthesis },
    speechSynthesis,
    SpeechSynthesisUtterance: Object,
    navigator: { maxTouchPoints: 5 },
  });
  const { browserSpeech } = await import('../../src/browser/device.ts');
  browserSpeech();
  expect(speechSynthesis.speak).not.toHaveBeenCalled();
  page.dispatchEvent(new Event('click'));
  expect(speechSynthesis.speak).toHaveBeenCalledOnce();
});

test('a paused camera is played again', async () => {
  const video = {
    paused: true,
    currentTime: 1,
    play: async () => Object.assign(video, { paused: false, currentTime: 2 }),
  };
  const stream = { getVideoTracks: () => [{ getSettings: () => ({}) }] };
  stubPage({
    document: { createElement: () => video },
    navigator: { mediaDevices: { getUserMedia: async () => stream, enumerateDevices: async () => [] } },
    requestAnimationFrame: setImmediate,
    createImageBitmap: async () => ({ width: 4, height: 2 }),
  });
  const camera = await new Cameras(async () => 'face').open(false);
  expect(await camera.value.look()).toEqual({ aspect: 2, face: 'face' });
});

test('solves are at risk until the browser agrees to keep them', async () => {
  stubPage({ navigator: { storage: { persisted: async () => false, persist: async () => true } } });
  const isLacking = signal(false);
  const persistence = new Persistence(isLacking);
  await expect.poll(() => isLacking.value).toBe(true);
  persistence.ask();
  await expect.poll(() => isLacking.value).toBe(false);
});
