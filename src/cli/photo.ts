// Decodes a photo into upright pixels, of a size that suits the scanner.
import sharp from 'sharp';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import type { Language } from '../text/language.ts';
import { PHOTO_SIDE } from '../vision/find-face.ts';
import type { Pixels } from '../vision/types.ts';
import { nameOf, readBytes } from './input.ts';
import { BadInput } from './output.ts';

const MOST_MB = 100;
const MOST_MEGAPIXELS = 64;
/** How JPEG, PNG and WebP files begin. Checked here, to tell a damaged photo from a file that is not a photo. */
const SIGNATURE = /^(ffd8ff|89504e47|52494646.{8}57454250)/;
const SIGNATURE_BYTES = 12;
/** What shows through a transparent picture: unlike any sticker or body. */
const BACKDROP = '#606060';

// Each photo is decoded once, so a cache would only hold memory.
sharp.cache(false);

export async function readPhoto(path: string, language: Language): Promise<Pixels> {
  const text = TERMINAL_TEXT[language];
  const name = nameOf(path, language);
  const bytes = await readBytes(path, language, MOST_MB);
  if (!SIGNATURE.test(bytes.toString('hex', 0, SIGNATURE_BYTES))) throw new BadInput(text.notPhoto(name));
  const damaged = (cause: unknown): never => {
    throw new BadInput(text.damagedPhoto(name), { cause });
  };
  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata().catch(damaged);
  // Cameras round down: a photo of "64 MP" is 9248 by 6936.
  if (Math.floor((width * height) / 1e6) > MOST_MEGAPIXELS)
    throw new BadInput(text.tooLarge(name, text.megapixels(MOST_MEGAPIXELS)));
  return decoded(bytes).catch(damaged);
}

async function decoded(bytes: Buffer): Promise<Pixels> {
  // Many cameras write files that draw a harmless warning.
  const { data, info } = await sharp(bytes, { autoOrient: true, failOn: 'error' })
    .resize(PHOTO_SIDE, PHOTO_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: BACKDROP })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}
