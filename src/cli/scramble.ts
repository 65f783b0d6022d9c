import { format } from '../notation/format.ts';
import { randomFrom } from '../solve/random.ts';
import { SCRAMBLERS } from '../solve/scramblers.ts';
import type { Options } from './options.ts';
import { print } from './output.ts';

export async function run({ count, seed, scrambler }: Options & { count: number }): Promise<void> {
  const random = randomFrom(seed);
  for (let made = 0; made < count; made++) await print(`${format(SCRAMBLERS[scrambler](random))}\n`);
}
