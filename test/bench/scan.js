import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { build } from 'vite';
import { renderFace } from '../support/render.js';
import { carelessly, facesOf, scrambleFrom, shopCube, shuffledFaces } from '../support/scans.js';
import { median, race, report, weighed } from './measure.js';

const CUBES = 40;
const FRAMES = 60;

/** The library does not export the scanner, so its source is bundled here. */
async function bundled(name) {
  const ssr = join(import.meta.dirname, `../../src/vision/${name}.ts`);
  const { output } = await build({ configFile: false, logLevel: 'warn', build: { ssr, write: false } });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

const { findFace } = await bundled('find-face');
const { readCube } = await bundled('read-cube');
const readingTimes = [];

function scanned(body, seed) {
  const colours = shopCube(scrambleFrom(seed));
  const faces = shuffledFaces(colours, seed).map(
    (face, at) => findFace(renderFace(face, { ...carelessly(6 * seed + at), body }), 'photo')?.stickers,
  );
  const start = performance.now();
  const { value } = readCube(faces);
  readingTimes.push(performance.now() - start);
  return { isRight: value?.colours.join('') === colours, isSure: value?.unsure.length === 0 };
}

for (const [kind, body] of ['black', 'white', 'stickerless'].entries()) {
  const scans = Array.from({ length: CUBES }, (_, at) => scanned(body, 2000 + kind * CUBES + at));
  const right = scans.filter(({ isRight }) => isRight);
  const sure = right.filter(({ isSure }) => isSure).length;
  const misleading = scans.filter(({ isRight, isSure }) => isSure && !isRight).length;
  report(
    `${CUBES} cubes, ${body}`,
    `${right.length} right, ${sure} of them sure, ${misleading} wrong and sure`,
    '90% right, three in four sure, none wrong and sure',
    right.length >= 0.9 * CUBES && sure >= 0.75 * right.length && misleading === 0,
  );
}
report(
  'six faces to a cube',
  `${median(readingTimes).toFixed(0)} ms, at worst ${Math.max(...readingTimes).toFixed(0)} ms`,
);

const frameOf = (face, seed) => renderFace(face, { ...carelessly(seed), width: 640, height: 480 });
const emptyFrames = Array.from({ length: FRAMES }, (_, seed) => frameOf(undefined, seed));
const fullFrames = Array.from({ length: FRAMES }, (_, seed) => frameOf('RGBOWYYBR', seed));
for (const [what, frames] of Object.entries({ 'with a face': fullFrames, without: emptyFrames })) {
  const found = frames.filter((frame) => findFace(frame, 'camera')).length;
  const times = race(3, ...frames.map((frame) => () => findFace(frame, 'camera')));
  const slowest = Math.max(...times);
  const figures = `a face found in ${found}, ${median(times).toFixed(0)} ms, at worst ${slowest.toFixed(0)} ms`;
  report(`${frames.length} camera frames ${what}`, figures, '50 ms', slowest <= 50);
}

async function largePhoto(face, path) {
  const { data, width, height } = renderFace(face, {
    width: 1000,
    height: 750,
    noise: 6,
    background: 'clutter',
  });
  await sharp(data, { raw: { width, height, channels: 4 } })
    .resize(4000)
    .jpeg({ quality: 92 })
    .toFile(path);
  return path;
}

const folder = mkdtempSync(join(tmpdir(), 'cubist-'));
const colours = shopCube(scrambleFrom(1));
const photos = await Promise.all(
  facesOf(colours).map((face, at) => largePhoto(face, join(folder, `${at}.jpg`))),
);
const start = performance.now();
const { stdout, megabytes } = weighed(['scan', ...photos]);
const figures = `${(performance.now() - start).toFixed(0)} ms, ${megabytes.toFixed(0)} MB at the peak`;
rmSync(folder, { recursive: true });
assert.equal(stdout, `${colours}\n`);
report('six 12-megapixel JPEGs, whole process', figures, '1 GB', megabytes <= 1000);
