// Pictures of a cube for the page's scanner: photos, and a film for Chromium's fake camera.
import sharp from 'sharp';
import { renderFace } from './render.js';

const FRAMES_A_FACE = 45;
const QUARTER_TURN = [6, 3, 0, 7, 4, 1, 8, 5, 2];

/** Six JPEGs, out of order and each another way up. */
export function photosOf(colours, { mirrored = false } = {}) {
  return Promise.all(
    [3, 0, 4, 2, 5, 1].map((face, at) => {
      let letters = colours.slice(9 * face, 9 * face + 9);
      for (let turn = 0; turn < at; turn++) letters = QUARTER_TURN.map((cell) => letters[cell]).join('');
      const { data, width, height } = renderFace(letters, {
        seed: at,
        roll: 5 * at - 12,
        tilt: 8,
        background: 'clutter',
      });
      return sharp(data, { raw: { width, height, channels: 4 } })
        .flop(mirrored)
        .jpeg()
        .toBuffer();
    }),
  );
}

/** Each face for a second and a half. The camera plays it round and round. */
export async function filmOf(colours) {
  return Buffer.concat((await photosOf(colours)).flatMap((photo) => Array(FRAMES_A_FACE).fill(photo)));
}
