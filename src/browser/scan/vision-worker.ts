// Pictures are decoded and read here, off the page's thread, and go no further.
import { expose } from 'comlink';
import { failure, type Result, success } from '../../cube/result.ts';
import { findFace, FRAME_SIDE, PHOTO_SIDE } from '../../vision/find-face.ts';
import { readCube } from '../../vision/read-cube.ts';
import type { Pixels, SeenFace } from '../../vision/types.ts';

const jobs = {
  readCube,
  findInPhoto,
  findInFrame: (frame: ImageBitmap): SeenFace | undefined => findFace(pixelsOf(frame, FRAME_SIDE), 'camera'),
};

export type VisionJobs = typeof jobs;

expose(jobs);

async function findInPhoto(file: Blob): Promise<Result<SeenFace, 'no-face' | 'not-a-picture'>> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return failure('not-a-picture');
  const face = findFace(pixelsOf(picture, PHOTO_SIDE), 'photo');
  return face ? success(face) : failure('no-face');
}

/** Closes the bitmap. */
function pixelsOf(picture: ImageBitmap, longestSide: number): Pixels {
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no 2D canvas');
  context.imageSmoothingQuality = 'medium';
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return context.getImageData(0, 0, width, height);
}
