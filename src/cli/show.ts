import type { Command } from 'commander';
import { apply, facelets, SOLVED } from '../cube/cube.ts';
import { textOf } from './argument.ts';
import { drawNet, movesOrFail } from './display.ts';
import type { Options } from './options.ts';
import { print } from './output.ts';

export async function run(
  words: string[],
  options: Options & { format: string },
  command: Command,
): Promise<void> {
  const cube = apply(SOLVED, await movesOrFail(await textOf(words, options, command), options));
  await print(options.format === 'net' ? drawNet(cube, options.scheme) : `${facelets(cube)}\n`);
}
