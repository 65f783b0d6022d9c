import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shotsOf } from '../../src/browser/film/schedule.ts';

const secondsOf = (shots, rate) => shots.reduce((sum, { frames }) => sum + frames, 0) / rate;

test('a film rests on the first cube, only goes forward, and rests on the last', () => {
  const films = [
    fc.integer({ min: 1, max: 200 }),
    fc.constantFrom(0.25, 0.5, 1, 2, 4, 8),
    fc.constantFrom(25, 30),
  ];
  fc.assert(
    fc.property(...films, (moves, speed, rate) => {
      const shots = shotsOf(moves, speed, rate);
      expect([shots[0].position, shots.at(-1).position]).toEqual([0, moves]);
      expect(Math.min(shots[0].frames, shots.at(-1).frames) / rate).toBeGreaterThanOrEqual(0.5);
      expect(shots.slice(1).every(({ position }, at) => position > shots[at].position)).toBe(true);
    }),
  );
});

test('a turn starts and ends gently, and each whole cube is held', () => {
  const shots = shotsOf(2, 1, 30);
  const turn = shots.filter(({ position }) => position <= 1);
  const strides = turn.slice(1).map(({ position }, at) => position - turn[at].position);
  expect(Math.max(strides[0], strides.at(-1))).toBeLessThan(Math.max(...strides) / 4);
  expect(turn.at(-1)).toEqual({ position: 1, frames: 5 });
});

test('speed shortens the moves and not the rests', () => {
  expect(secondsOf(shotsOf(100, 1, 25), 25)).toBeCloseTo(1.8 + 55.8, 0);
  expect(secondsOf(shotsOf(100, 2, 30), 30)).toBeCloseTo(1.8 + 27.9, 0);
  expect(shotsOf(0, 1, 25)).toEqual([{ position: 0, frames: 45 }]);
});
