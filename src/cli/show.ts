import type { Command } from 'commander';
import { type Cube, facelets } from '../cube/cube.ts';
import { heldAs } from '../cube/legality.ts';
import { type Scheme, SCHEMES } from '../cube/scheme.ts';
import { readCubeText } from '../notation/cube-text.ts';
import { textOf } from './input.ts';
import { drawNet, refusalOf } from './display.ts';
import type { Options } from './options.ts';
import { print } from './output.ts';

export async function run(
  words: string[],
  options: Options & { format: string },
  command: Command,
): Promise<void> {
  const { cube, scheme } = await cubeIn(await textOf(words, options, command), options);
  await print(options.format === 'net' ? drawNet(cube, scheme) : `${facelets(cube)}\n`);
}

/** Stickers keep their own colours if they have any. */
async function cubeIn(text: string, options: Options): Promise<{ cube: Cube; scheme: Scheme }> {
  const chosen = SCHEMES[options.scheme];
  const given = readCubeText(text, options.notation);
  if (!given.ok) throw await refusalOf(given.error, options.lang);
  const { cube, letters = [], scheme } = given.value;
  // Colours that the chosen scheme can show also tell which way up the cube is held.
  const held = scheme ? heldAs(cube, letters, chosen) : cube;
  return held ? { cube: held, scheme: chosen } : { cube, scheme: scheme ?? chosen };
}
