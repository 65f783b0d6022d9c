import type { Colour } from '../cube/scheme.ts';
import type { ScanError } from '../vision/types.ts';
import { COLOUR_NAMES } from './en/cube.ts';
import { PHOTO_TEXT } from './en/terminal.ts';
import { cubeMessage } from './errors.ts';
import type { Language } from './language.ts';

export function scanMessage(
  error: ScanError,
  nameOfPicture: (index: number) => string,
  language: Language,
): string {
  const text = PHOTO_TEXT[language];
  if (error.code !== 'impossible')
    return text[error.code](error.pictures.map((index) => nameOfPicture(index)));
  const nameOf = (letter: string): string => COLOUR_NAMES[language][letter as Colour];
  return text.impossible(cubeMessage(error.reading.colours, error.error, language, nameOf));
}
