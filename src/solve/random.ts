import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives each of the whole numbers from 0 to `bound - 1` with the same chance. */
export type Random = (bound: number) => number;

const WORD_VALUES = 2 ** 32;
export const MAX_SEED = WORD_VALUES - 1;

/** The same numbers on every machine. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike; a jump sets them apart.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function secureRandom(bound: number): number {
  // Words beyond the last whole multiple of the bound would favour the small results.
  const fair = WORD_VALUES - (WORD_VALUES % bound);
  for (;;) {
    const [word] = crypto.getRandomValues(new Uint32Array(1));
    if (word < fair) return word % bound;
  }
}

export function randomFrom(seed: number | undefined): Random {
  return seed === undefined ? secureRandom : seededRandom(seed);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)];
}
