import type { Cube } from '../cube/cube.ts';
import { net } from '../cube/net.ts';
import type { Colour, Scheme } from '../cube/scheme.ts';
import type { CubeTextError } from '../notation/cube-text.ts';
import { cubeTextMessage, notationMessage } from '../text/errors.ts';
import type { Language } from '../text/language.ts';
import { printable } from '../text/printable.ts';
import { locate, type NotationError } from '../notation/errors.ts';
import { parse, type Parsed } from '../notation/parse.ts';
import type { Options } from './options.ts';
import { BadInput } from './output.ts';

/** From the 256-colour table, which has an orange. White is the default colour, to show on any background. */
const ANSI_COLOURS: Record<Colour, string> = {
  W: '39',
  Y: '38;5;220',
  R: '38;5;196',
  O: '38;5;208',
  G: '38;5;40',
  B: '38;5;33',
};

export function drawNet(cube: Cube, scheme: Scheme): string {
  const coloured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return `${net(cube, scheme, coloured ? inColour : String)}\n`;
}

function inColour(colour: Colour): string {
  return `\x1b[1;${ANSI_COLOURS[colour]}m${colour}\x1b[0m`;
}

/** The cause, the line, and carets under the place. */
export async function explain(text: string, error: NotationError, language: Language): Promise<string> {
  const message = notationMessage(text, error, language);
  if (error.code === 'too-large') return message;
  // Slow to load, and most runs have no use for it.
  const { default: stringWidth } = await import('string-width');
  const place = locate(text, error);
  const before = printable(place.before);
  const marked = printable(place.marked);
  const after = printable(place.after);
  const carets = ' '.repeat(stringWidth(before)) + '^'.repeat(Math.max(1, stringWidth(marked)));
  return `${message}\n  ${before}${marked}${after}\n  ${carets}`;
}

export async function parsedOrFail(
  text: string,
  { notation, lang }: Pick<Options, 'notation' | 'lang'>,
): Promise<Parsed> {
  const parsed = parse(text, { dialect: notation });
  if (!parsed.ok) throw new BadInput(await explain(text, parsed.error, lang));
  return parsed.value;
}

export async function refusalOf(fault: CubeTextError, language: Language): Promise<BadInput> {
  return new BadInput(
    fault.kind === 'notation'
      ? await explain(fault.text, fault.error, language)
      : cubeTextMessage(fault, language),
  );
}
