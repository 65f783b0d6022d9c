// The part of the library that needs Node, as `cubist/node`. Everything exported here is supported for good.
import { pngOf } from './cli/png.ts';
import { type Cube, picture, type PictureOptions } from './index.ts';

/** As `picture`, but the bytes of a PNG. */
export async function picturePng(cube: Cube | string, options: PictureOptions = {}): Promise<Uint8Array> {
  return pngOf(picture(cube, options));
}
