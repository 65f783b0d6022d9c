import type { Command } from 'commander';
import { writeFile } from 'node:fs/promises';
import { cubeToDraw, pictureOf, type PictureRequest } from '../app/services/picture-of.ts';
import { SCHEMES } from '../cube/scheme.ts';
import { svgOf } from '../picture/svg.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import { printable } from '../text/printable.ts';
import { refusalOf } from './display.ts';
import { textOf } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, codeOf, print } from './output.ts';
import { pngOf } from './png.ts';

type PictureOptions = Options &
  Pick<PictureRequest, 'view' | 'mask' | 'arrows'> & { case?: boolean; size: number; out?: string };

export async function run(words: string[], options: PictureOptions, command: Command): Promise<void> {
  const { out = '-', lang } = options;
  if (/\.(jpe?g|gif|webp|bmp|tiff?|pdf)$/i.test(out)) command.error('error: --out writes .svg or .png');
  const svg = await svgFor(await textOf(words, options, command), options);
  if (out === '-') return print(svg);
  await writeFile(out, /\.png$/i.test(out) ? await pngOf(svg) : svg).catch((error: unknown) => {
    throw new BadInput(TERMINAL_TEXT[lang].notWritten(printable(out), codeOf(error)));
  });
}

async function svgFor(text: string, options: PictureOptions): Promise<string> {
  const { notation, lang, size } = options;
  const drawn = cubeToDraw(text, {
    dialect: notation,
    scheme: SCHEMES[options.scheme],
    isCase: options.case,
  });
  if (drawn.ok) return svgOf(pictureOf({ ...options, ...drawn.value }), size);
  throw await refusalOf(drawn.error, lang);
}
