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
  const text = await textOf(words, options, command);
  const moves = await movesOrFail(text, options);
  const cube = apply(SOLVED, moves);
  await print(options.format === 'net' ? drawNet(cube, options.scheme) : `${facelets(cube)}\n`);
}
