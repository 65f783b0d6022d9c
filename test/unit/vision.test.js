import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readPhoto } from '../../src/cli/photo.ts';
import { CORNERS, EDGES } from '../../src/cube/pieces.ts';
import { scanMessage } from '../../src/text/scan.ts';
import { isSameFace, isSteady } from '../../src/vision/compare.ts';
import { findFace } from '../../src/vision/find-face.ts';
import { readCube } from '../../src/vision/read-cube.ts';
import { inColours, oracleFacelets } from '../support/oracle.js';
import { PAINTS, renderFace } from '../support/render.js';
import {
  carelessly,
  facesOf,
  JAPANESE,
  measured,
  scrambleFrom,
  shopCube,
  shuffledFaces,
  turned,
} from '../support/scans.js';

const FACE = 'RGBOWYYBR';
const SMALL = { width: 240, height: 180 };
const SCRAMBLE = scrambleFrom(1);
const CUBE = shopCube(SCRAMBLE);

const sure = (colours) => ({ ok: true, value: { colours: [...colours], unsure: [], looksMirrored: false } });
const painted = (face, exposure = 1) =>
  Array.from(face, (letter) => PAINTS[letter].map((channel) => channel * exposure));
const withSticker = (colours, place, letter) => [...colours].with(place, letter).join('');
const readShuffled = (colours, seed = 1) => readCube(measured(shuffledFaces(colours, seed), seed));
const readPhotos = (faces, optionsOf = () => SMALL) =>
  readCube(faces.map((face, at) => findFace(renderFace(face, optionsOf(at)), 'photo')?.stickers));

async function readCase(name) {
  const folder = `test/cases/${name}`;
  const photos = await Promise.all(readdirSync(folder).map((file) => readPhoto(`${folder}/${file}`, 'en')));
  return readCube(photos.map((photo) => findFace(photo, 'photo').stickers));
}

function withEdgesSwapped(colours, first, second) {
  const letters = [...colours];
  first.forEach((place, side) => (letters[place] = colours[second[side]]));
  second.forEach((place, side) => (letters[place] = colours[first[side]]));
  return letters.join('');
}

function expectImpossible(read, code, colours) {
  expect(read.error).toMatchObject({ code: 'impossible', error: { code } });
  const { reading } = read.error;
  expect(
    [...colours].filter((colour, at) => colour !== reading.colours[at] && !reading.unsure.includes(at)),
  ).toEqual([]);
}

function nearestPaint(rgb) {
  const distance = (letter) => Math.hypot(...PAINTS[letter].map((part, at) => part - rgb[at]));
  return Object.keys(PAINTS).toSorted((a, b) => distance(a) - distance(b))[0];
}

describe('finding a face', () => {
  test.each([
    ['a plain one', {}],
    ['one that fills the picture', { width: 150, height: 150, scale: 1.1, body: 'white' }],
    ['a distant one', { scale: 0.15, middle: [0.8, 0.3] }],
    ['a tilted, stickerless one', { ...SMALL, body: 'stickerless', tilt: [35, -20], roll: 25 }],
    ['one with a logo, in clutter', { ...SMALL, logo: true, background: 'clutter' }],
    ['one before a tiled wall', { ...SMALL, background: 'tiles', scale: 0.5 }],
  ])('reads %s row by row', (_, options) => {
    const picture = renderFace(FACE, options);
    for (const kind of ['photo', 'camera'])
      expect(findFace(picture, kind).stickers.map(nearestPaint).join('')).toBe(FACE);
  });

  test('gives its corners, clockwise from the first sticker', () => {
    const { corners } = findFace(renderFace(FACE, { width: 400, height: 200, scale: 0.8 }), 'camera');
    expect(corners.flat()).toEqual(
      [0.3, 0.1, 0.7, 0.1, 0.7, 0.9, 0.3, 0.9].map((share) => expect.closeTo(share, 1.7)),
    );
  });

  test.each(['plain', 'clutter', 'tiles', [0, 0, 0]])('finds none in a background of %s', (background) => {
    for (const seed of [1, 2, 3]) {
      const picture = renderFace(undefined, { ...SMALL, background, seed, noise: 4 * (seed - 1) });
      expect([findFace(picture, 'photo'), findFace(picture, 'camera')]).toEqual([undefined, undefined]);
    }
  });

  test.each([0, 1, 2000])('finds none in a picture that is %i pixels wide and one high', (width) => {
    expect(findFace({ width, height: 1, data: new Uint8Array(4 * width) }, 'photo')).toBeUndefined();
  });
});

describe('comparing faces', () => {
  test('a face is itself when turned, or in other light', () => {
    expect(isSameFace(painted(FACE), painted(turned(FACE), 0.7))).toBe(true);
    expect(isSameFace(painted('RRRRRRRRR'), painted('RRRRRRRRR', 0.85))).toBe(true);
  });

  test('red is not orange, on a whole face or on one sticker', () => {
    expect(isSameFace(painted('RRRRRRRRR'), painted('OOOOOOOOO', 0.7))).toBe(false);
    expect(isSameFace(painted(FACE), painted(withSticker(FACE, 0, 'O')))).toBe(false);
  });

  test('a face is steady until it moves or changes', () => {
    const seen = (face, options) => findFace(renderFace(face, { ...SMALL, ...options }), 'camera');
    expect(isSteady(seen(FACE), seen(FACE, { seed: 2, middle: [0.505, 0.5] }))).toBe(true);
    expect(isSteady(seen(FACE), seen(FACE, { middle: [0.6, 0.5] }))).toBe(false);
    expect(isSteady(seen(FACE), seen(turned(FACE)))).toBe(false);
  });
});

describe('reading a cube', () => {
  test.each(['black', 'white', 'stickerless'])(
    'reads careless photos of a %s one, in any order and way up',
    (body) => {
      const colours = shopCube(scrambleFrom(body.length));
      const read = readPhotos(shuffledFaces(colours, 2), (at) => ({ ...carelessly(body.length + at), body }));
      expect(read).toEqual(sure(colours));
    },
  );

  test('reads the Japanese scheme', () => {
    const colours = inColours(oracleFacelets(SCRAMBLE), JAPANESE);
    expect(readShuffled(colours)).toEqual(sure(colours));
  });

  test('takes pink for orange, and red for red', async () => {
    expect(await readCase('pink-for-orange')).toEqual(
      sure('YBOOWBBGGWWBORGOYYWRRWGYRBGWYWYYGOWBGGOBOOYRBYORWBRRRG'),
    );
  });

  test.each([
    [255, 105, 180],
    [250, 160, 190],
    [235, 70, 140],
  ])('takes the pink %i, %i, %i for orange', (...pink) => {
    const faces = facesOf(CUBE).map((face) =>
      Array.from(face, (letter) => (letter === 'O' ? pink : PAINTS[letter])),
    );
    expect(readCube(faces)).toEqual(sure(CUBE));
  });

  test('takes pink for red beside an orange', () => {
    const faces = facesOf(CUBE).map((face) =>
      Array.from(face, (letter) => (letter === 'R' ? [245, 60, 150] : PAINTS[letter])),
    );
    expect(readCube(faces)).toEqual(sure(CUBE));
  });

  test('doubts only the centres of a solved cube, whose scheme its faces cannot show', () => {
    expect(readShuffled(shopCube('')).value.unsure).toEqual([13, 22, 31, 40, 49]);
  });

  test('notices a mirror', () => {
    const mirrored = facesOf(CUBE).map((face) => face.replace(/(.)(.)(.)/g, '$3$2$1'));
    expect(readCube(measured(mirrored, 1)).value.looksMirrored).toBe(true);
  });

  test('lets the pieces settle a sticker between red and orange', () => {
    const faces = measured(facesOf(CUBE), 1);
    const place = CUBE.indexOf('R');
    faces[Math.floor(place / 9)][place % 9] = PAINTS.R.map(
      (red, at) => 0.87 * (0.45 * red + 0.55 * PAINTS.O[at]),
    );
    expect(readCube(faces).value.colours.join('')).toBe(CUBE);
  });

  test('marks the stickers where the colours allow another cube', () => {
    // With these hidden, three edges of the top layer could be in any of three orders.
    const hidden = [10, 19, 37];
    const colours = shopCube("D R' D2 R F D' F' L D L' B' D2 B");
    const faces = measured(facesOf(colours), 1);
    for (const place of hidden) faces[Math.floor(place / 9)][place % 9] = [90, 60, 110];
    expect(readCube(faces).value.unsure).toEqual(expect.arrayContaining(hidden));
  });

  test.each(['', 'R', 'M2 E2 S2', 'U2 D2 R2 L2'])(
    'takes the faces of "%s" as upright and in order, and is not sure',
    (moves) => {
      const colours = shopCube(moves);
      const { value } = readCube(measured(facesOf(colours), 1));
      expect(value.colours.join('')).toBe(colours);
      expect(value.unsure).not.toEqual([]);
    },
  );

  test.each(['', 'M2 U M2 U2 M2 U M2'])(
    'takes "%s" for a shop cube when the order suggests another',
    (moves) => {
      const faces = facesOf(shopCube(moves));
      const inOtherOrder = [3, 0, 4, 2, 5, 1].map((face) => faces[face]);
      const { value } = readCube(measured(inOtherOrder, 1));
      expect(facesOf(value.colours.join('')).map((face) => face[4])).toEqual([...'WRGYOB']);
      expect(value.unsure).not.toEqual([]);
    },
  );

  test.each(['R U', "R U R' U'", "R U R' U R U2 R'"])('is never wrong and sure about "%s"', (moves) => {
    const { value } = readShuffled(shopCube(moves));
    expect(value.colours.join('') === shopCube(moves) || value.unsure.length > 0).toBe(true);
  });
});

describe('what is no cube', () => {
  test.each([...EDGES.keys()])('edge %i flipped', (edge) => {
    const colours = shopCube(SCRAMBLE, { EDGES: [edge] });
    expectImpossible(readShuffled(colours, edge), 'flipped-edge', colours);
  });

  test.each([...CORNERS.keys()])('corner %i twisted either way', (corner) => {
    for (const twists of [[corner], [corner, corner]]) {
      const colours = shopCube(SCRAMBLE, { CORNERS: twists });
      expectImpossible(readShuffled(colours, corner), 'twisted-corner', colours);
    }
  });

  test('two edges swapped', () => {
    const colours = withEdgesSwapped(CUBE, EDGES[0], EDGES[1]);
    expectImpossible(readShuffled(colours), 'swapped-pair', colours);
  });

  test('two edges swapped a turn from solved, where turning a photo makes a real cube', async () => {
    expect((await readCase('swapped-edges')).value.unsure).not.toEqual([]);
  });

  test.each([...EDGES.keys()].slice(1))('edges 0 and %i swapped near solved are never sure', (edge) => {
    const read = readShuffled(withEdgesSwapped(shopCube('R U'), EDGES[0], EDGES[edge]), edge);
    expect(read.ok && read.value.unsure.length === 0).toBe(false);
  });

  const LOOKALIKES = { W: 'Y', Y: 'O', O: 'R', R: 'O', G: 'B', B: 'G' };
  test.each([...Array(54).keys()])('sticker %i of the colour most like its own', (place) => {
    const colours = withSticker(CUBE, place, LOOKALIKES[CUBE[place]]);
    const { reading, error } = readShuffled(colours, place).error;
    expect(error.code).toBe('colour-count');
    // A cube without its white or green centre cannot be held in the usual way.
    if (place % 9 === 4) expect(reading.colours.toSorted()).toEqual([...colours].toSorted());
    else expect(reading.colours.join('')).toBe(colours);
  });

  test.each([
    ['flipped-edge', shopCube(SCRAMBLE, { EDGES: [3] })],
    ['twisted-corner', shopCube('', { CORNERS: [0] })],
    ['colour-count', withSticker(CUBE, CUBE.indexOf('R'), 'O')],
  ])('%s in photos', (code, colours) => {
    expectImpossible(readPhotos(facesOf(colours)), code, colours);
  });

  test.each([CUBE, shopCube('')])('a face of %s shown twice', (colours) => {
    const faces = facesOf(colours);
    const read = readPhotos(faces.with(4, turned(faces[1])), (seed) => ({
      ...SMALL,
      seed,
      shade: seed / 20,
    }));
    expect(read.error).toEqual({ code: 'same-face', pictures: [1, 4] });
  });

  test('pictures without a face', () => {
    const faces = measured(facesOf(CUBE), 1).with(0, undefined).with(5, undefined);
    expect(readCube(faces).error).toEqual({ code: 'no-face', pictures: [0, 5] });
  });

  test('is put into words', () => {
    const { error } = readShuffled(withSticker(CUBE, CUBE.indexOf('R'), 'O'));
    expect(scanMessage(error, String, 'en')).toMatch(/8 red/);
    expect(scanMessage(error, String, 'ko')).toMatch(/주황색 10개/);
  });
});
