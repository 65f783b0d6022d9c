import { afterEach, expect, test, vi } from 'vitest';
import { simplify } from '../../src/cube/move.ts';
import { format } from '../../src/notation/format.ts';
import { secureRandom, seededRandom } from '../../src/solve/random.ts';
import { SCRAMBLERS } from '../../src/solve/scramblers.ts';

afterEach(() => vi.restoreAllMocks());

test('the classic scramble is 30 quarter turns', () => {
  expect(format(SCRAMBLERS.classic(secureRandom))).toMatch(/^([URFDLB]'? ?){30}$/);
});

test('no moves of a random-moves scramble merge', () => {
  const random = seededRandom(1);
  for (let round = 0; round < 200; round++)
    expect(simplify(SCRAMBLERS['random-moves'](random))).toHaveLength(25);
});

test('neighbouring seeds begin with unrelated numbers', () => {
  const tally = Array(6).fill(0);
  for (let seed = 0; seed < 3000; seed++) tally[seededRandom(seed)(6)]++;
  // 20.5 is chi-squared with 5 degrees of freedom at p = 0.001.
  expect(tally.reduce((sum, seen) => sum + (seen - 500) ** 2 / 500, 0)).toBeLessThan(20.5);
});

test('the secure source draws again rather than favour small numbers', () => {
  const words = [2 ** 32 - 1, 7];
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(words.shift()));
  expect(secureRandom(6)).toBe(1);
});
