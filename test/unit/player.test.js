import { expect, test } from 'vitest';
import { Playhead } from '../../src/player/playhead.ts';
import { contentOf } from '../../src/player/content.ts';
import { attributeMessage } from '../../src/text/player.ts';

function playheadAt(position, length = 4) {
  let now = 0;
  const playhead = new Playhead(
    () => now,
    () => undefined,
  );
  playhead.load(length, position);
  const pass = (ms) => {
    now += ms;
    playhead.advance();
    return playhead.position;
  };
  return { playhead, pass };
}

test('from the end it plays from the start, by the clock, and stops', () => {
  const { playhead, pass } = playheadAt(4);
  playhead.play();
  expect([pass(500), pass(500), pass(1120), playhead.isPlaying]).toEqual([0, 1, 3, true]);
  expect([pass(60_000), playhead.isMoving]).toEqual([4, false]);
});

test.each([100, 300])('a pause %i ms into a turn keeps the cube that it reports', (ms) => {
  const { playhead, pass } = playheadAt(1);
  playhead.play();
  expect(pass(ms) % 1).toBeGreaterThan(0);
  const { made } = playhead;
  playhead.pause();
  expect([playhead.isPlaying, pass(1000)]).toEqual([false, made]);
});

test('quick steps add up, as far as the ends', () => {
  const { playhead, pass } = playheadAt(0);
  for (const by of [-1, 1, 1, 1]) playhead.step(by);
  expect(pass(1000)).toBe(3);
  for (const by of [1, 1, -1]) playhead.step(by);
  expect(pass(1000)).toBe(3);
});

test.each([
  ['alg', 'R K'],
  ['setup', '(R'],
  ['state', 'UUU'],
  ['state', 'hello'],
  ['at', '-1'],
  ['scheme', 'constructor'],
  ['mask', 'all'],
])('%s="%s" is refused by its name', (field, text) => {
  const { error } = contentOf(new Map([[field, text]]));
  expect(attributeMessage(error, 'en')).toMatch(new RegExp(`^${field}: .{10}`));
});
