import { readFileSync, truncateSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cubist, scratch, scratchFile } from '../support/command.js';
import { oracleFacelets, oracleSolves } from '../support/oracle.js';
import { renderFace } from '../support/render.js';
import { facesOf, scrambleFrom, shopCube, shuffledFaces } from '../support/scans.js';

const SCRAMBLE = scrambleFrom(3);
const CUBE = shopCube(SCRAMBLE);

function pictureOf(face) {
  const { data, width, height } = renderFace(face, { width: 200, height: 150 });
  return sharp(data, { raw: { width, height, channels: 4 } });
}

const saved = async (name, picture) => scratchFile(name, await picture.toBuffer());
const photosOf = (name, faces) =>
  Promise.all(faces.map((face, at) => saved(`${name}-${at}.jpg`, pictureOf(face).jpeg())));

const photos = await photosOf('cube', shuffledFaces(CUBE, 1));

test('prints colours that solve reads', () => {
  const scanned = cubist(['scan', ...photos]);
  expect(scanned).toEqual({ stdout: `${CUBE}\n`, stderr: '', status: 0 });
  expect(oracleSolves(`${SCRAMBLE} ${cubist(['solve'], scanned.stdout).stdout}`)).toBe(true);
});

test('reads photos however they are stored', async () => {
  const ways = [
    // This orientation says that the picture is stored mirrored.
    (picture) => picture.flop().withMetadata({ orientation: 2 }).jpeg(),
    (picture) => picture.jpeg({ progressive: true }),
    (picture) => picture.toColourspace('cmyk').jpeg(),
    (picture) => picture.toColourspace('rgb16').png(),
    (picture) => picture.extend({ left: 40, background: '#0000' }).png({ palette: true }),
    (picture) => picture.webp(),
  ];
  const files = await Promise.all(
    facesOf(CUBE).map((face, at) => saved(`stored-${at}`, ways[at](pictureOf(face)))),
  );
  expect(JSON.parse(cubist(['scan', ...files, '--json']).stdout)).toEqual({
    colours: CUBE,
    facelets: oracleFacelets(SCRAMBLE),
    sure: true,
    unsure: [],
    looksMirrored: false,
  });
});

test('names the unsure stickers of a nearly solved cube', async () => {
  const { stdout, stderr, status } = cubist(['scan', ...(await photosOf('near', facesOf(shopCube('R'))))]);
  expect([stdout, status]).toEqual([`${shopCube('R')}\n`, 0]);
  expect(stderr).toMatch(/^Check these stickers.*: \w+ \d/);
});

test('is not sure of mirrored photos', async () => {
  const mirrored = await Promise.all(
    photos.map((photo, at) => saved(`mirror-${at}.jpg`, sharp(photo).flop())),
  );
  const { stdout, stderr } = cubist(['scan', ...mirrored, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ sure: false, looksMirrored: true });
  expect(stderr).toContain('mirrored');
});

test.each([
  ['no-face', 'grey.png', photos.with(2, await saved('grey.png', pictureOf().toColourspace('b-w').png()))],
  ['same-face', 'cube-0.jpg', photos.with(2, photos[0])],
  ['twisted-corner', 'twisted', await photosOf('twist', facesOf(shopCube(SCRAMBLE, { CORNERS: [2] })))],
])('reports %s', (code, words, files) => {
  const { stdout, status } = cubist(['scan', ...files, '--json']);
  expect([JSON.parse(stdout), status]).toEqual([
    { error: { code, message: expect.stringContaining(words) } },
    1,
  ]);
});

function hugeFile() {
  const path = scratchFile('huge.jpg', '');
  truncateSync(path, 101e6);
  return path;
}

/** A small JPEG whose frame header claims 30,000 pixels each way. */
function vastPicture() {
  const bytes = readFileSync(photos[0]);
  const size = bytes.indexOf('ffc0', 0, 'hex') + 5;
  bytes.writeUInt16BE(30_000, size);
  bytes.writeUInt16BE(30_000, size + 2);
  return scratchFile('vast.jpg', bytes);
}

test.each([
  ['There is no file named gone<U+001B>.jpg', 'gone\x1b.jpg'],
  ['is a folder', scratch],
  ['notes.jpg is not a JPEG', scratchFile('notes.jpg', 'R U F')],
  ['cut.jpg is damaged or cut short', scratchFile('cut.jpg', readFileSync(photos[0]).subarray(0, -500))],
  ['huge.jpg is over the limit of 100 MB', hugeFile()],
  ['vast.jpg is over the limit of 64 megapixels', vastPicture()],
])('says "%s"', (words, file) => {
  expect(cubist(['scan', ...photos.with(0, file)])).toEqual({
    stdout: '',
    stderr: expect.stringContaining(words),
    status: 1,
  });
});

test('reads a photo from a camera of 64 megapixels', async () => {
  const large = await sharp(photos[0])
    .resize(9248, 6936, { kernel: 'nearest' })
    .jpeg({ optimiseCoding: false })
    .toBuffer();
  const { stderr, status } = cubist(['scan', ...photos.with(0, scratchFile('large.jpg', large))]);
  expect(status, stderr).toBe(0);
}, 30_000);

test('wants six photos', () => {
  expect(cubist(['scan', ...photos.slice(1)])).toMatchObject({
    stderr: expect.stringContaining('six photos'),
    status: 2,
  });
});
