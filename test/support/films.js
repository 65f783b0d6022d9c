// Decodes an exported GIF or video again, and reads the cube in its first and last frames.
import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { inColours, oracleFacelets } from './oracle.js';
import { pictureOf } from './picture.js';

/** The U, F and R stickers that a frame should show after some moves. The scheme is six letters, for U R F D L B. */
export function seenAfter(moves, scheme = 'WRGYOB') {
  const colours = inColours(oracleFacelets(moves), scheme);
  return colours.slice(0, 9) + colours.slice(18, 27) + colours.slice(9, 18);
}

/** `first` and `last` are the U, F and R stickers as 27 colour letters, with `?` for grey. Hints must be off. */
export async function readFilm(page, download) {
  const film = await readFile(await download.path());
  const { images, seconds } = await (film.toString('latin1', 0, 3) === 'GIF'
    ? decodeGif(film)
    : decodeVideo(page, film));
  const [first, last] = images.map((image) => pictureOf(image).faces('UFR'));
  return { first, last, seconds, images };
}

export async function decodeGif(film) {
  const { pages, delay } = await sharp(film).metadata();
  const imageAt = async (page) => {
    const { data, info } = await sharp(film, { page })
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
  };
  return {
    images: [await imageAt(0), await imageAt(pages - 1)],
    seconds: delay.reduce((sum, ms) => sum + ms) / 1000,
  };
}

// In a blank tab, where no policy or fake of the page under test applies.
async function decodeVideo(page, film) {
  const tab = await page.context().browser().newPage();
  const { pngs, seconds } = await tab.evaluate(playEnds, film.toString('base64')).finally(() => tab.close());
  return { images: pngs.map((png) => PNG.sync.read(Buffer.from(png, 'base64'))), seconds };
}

export async function playEnds(base64) {
  const video = document.createElement('video');
  const next = (name) =>
    new Promise((resolve, reject) => {
      video.addEventListener(name, resolve, { once: true });
      video.addEventListener('error', () => reject(new Error(video.error.message)));
    });
  video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  await next('loadeddata');
  const canvas = Object.assign(document.createElement('canvas'), {
    width: video.videoWidth,
    height: video.videoHeight,
  });
  const pngs = [];
  // WebKit draws no new frame after a seek to the very end.
  for (const time of [0, video.duration - 0.1]) {
    video.currentTime = time;
    await next('seeked');
    canvas.getContext('2d').drawImage(video, 0, 0);
    pngs.push(canvas.toDataURL().split(',')[1]);
  }
  return { pngs, seconds: video.duration };
}
