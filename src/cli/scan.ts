import type { Command } from 'commander';
import { centreOf, faceOf, FACES } from '../cube/geometry.ts';
import { FACE_NAMES } from '../text/en/cube.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import type { Language } from '../text/language.ts';
import { scanMessage } from '../text/scan.ts';
import { findFace } from '../vision/find-face.ts';
import { readCube } from '../vision/read-cube.ts';
import type { ScannedCube, Rgb, ScanError } from '../vision/types.ts';
import { nameOf } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, jsonLine, print, printError, warn } from './output.ts';
import { readPhoto } from './photo.ts';

type ScanOptions = Options & { json?: boolean };

export async function run(photos: string[], options: ScanOptions, command: Command): Promise<void> {
  if (photos.length !== FACES.length)
    command.error(`error: give six photos, one of each face, not ${photos.length}`);
  const faces: (readonly Rgb[] | undefined)[] = [];
  // One at a time, so that only one is ever in memory.
  for (const photo of photos) faces.push(findFace(await readPhoto(photo, options.lang), 'photo')?.stickers);
  const read = readCube(faces);
  if (!read.ok) return refuse(read.error, photos, options);
  await print(options.json ? jsonLine(recordOf(read.value)) : `${read.value.colours.join('')}\n`);
  const text = TERMINAL_TEXT[options.lang];
  const { unsure, looksMirrored } = read.value;
  if (looksMirrored) warn(text.looksMirrored);
  if (unsure.length > 0 && !options.json) warn(text.unsureStickers(placesInWords(unsure, options.lang)));
}

async function refuse(
  error: ScanError,
  photos: readonly string[],
  { lang, json }: ScanOptions,
): Promise<void> {
  const message = scanMessage(error, (index) => nameOf(photos[index], lang), lang);
  if (!json) throw new BadInput(message);
  await printError({ code: error.code === 'impossible' ? error.error.code : error.code, message }, { json });
}

function recordOf({ colours, unsure, looksMirrored }: ScannedCube): object {
  const facelets = colours.map((colour) => FACES.find((face) => colours[centreOf(face)] === colour));
  const sure = unsure.length === 0 && !looksMirrored;
  return { colours: colours.join(''), facelets: facelets.join(''), sure, unsure, looksMirrored };
}

/** Such as `top 1, 3; front 9`. */
function placesInWords(places: readonly number[], language: Language): string {
  const faces = [...new Set(places.map(faceOf))].map((face) => {
    const numbers = places.filter((place) => faceOf(place) === face).map((place) => (place % 9) + 1);
    return `${FACE_NAMES[language][face]} ${numbers.join(', ')}`;
  });
  return faces.join('; ');
}
