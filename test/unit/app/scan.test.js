import { expect, test } from 'vitest';
import { success } from '../../../src/cube/result.ts';
import { readCube } from '../../../src/vision/read-cube.ts';
import { inColours, oracleFacelets } from '../../support/oracle.js';
import { PAINTS } from '../../support/render.js';
import { openTab } from '../../support/world.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
const colours = inColours(oracleFacelets(SCRAMBLE), 'WRGYOB');
const seen = (face, shift = 0) => ({
  corners: [
    [0.2, 0.2],
    [0.6, 0.2],
    [0.6, 0.6],
    [0.2, 0.6],
  ].map(([x, y]) => [x + shift, y]),
  stickers: Array.from(colours.slice(9 * face, 9 * face + 9), (colour) => PAINTS[colour]),
});

/** A tab whose camera shows one frame at a time, and whose photos are the numbers of faces. */
async function scanning() {
  const camera = {
    stops: 0,
    stop: () => camera.stops++,
    look: () => new Promise((resolve) => Object.assign(camera, { resolve })),
  };
  const scanner = {
    openCamera: async () => success(camera),
    findInPhoto: ({ face }) => new Promise((resolve) => tab.replies.push(() => resolve(success(seen(face))))),
    readCube: async (faces) => readCube(faces),
  };
  const tab = await openTab('#screen=solve', { frameMs: 10, ports: { openScanner: async () => scanner } });
  const show = async (...frames) => {
    for (const face of frames) {
      await tab.answer();
      tab.wait(200);
      camera.resolve({ face, aspect: 1 });
    }
    await tab.answer();
  };
  return { tab, camera, show, hold: (face) => show(...Array(4).fill(seen(face))) };
}

test('a face is taken only when it is held still, and only once', async () => {
  const { tab, show, hold } = await scanning();
  tab.screen.entry.startScan('camera');
  await show(
    ...[0, 0.1, 0.2, 0.3, 0.2].map((shift) => seen(0, shift)),
    undefined,
    seen(0),
    seen(0),
    undefined,
  );
  expect(tab.screen.entry.scan.missing.value).toBe(6);
  await hold(0);
  await hold(0);
  expect(tab.screen.entry.scan.missing.value).toBe(5);
});

test('six faces, one of them taken again, give the cube to confirm, and the camera is turned off', async () => {
  const { tab, camera, hold } = await scanning();
  tab.screen.entry.startScan('camera');
  for (const face of [4, 1, 0]) await hold(face);
  tab.screen.entry.scan.retake(1);
  for (const face of [5, 3, 2, 1]) await hold(face);
  expect([
    tab.screen.entry.page.value,
    tab.screen.entry.painter.draft.value.stickers.join(''),
    camera.stops,
  ]).toEqual(['paint', colours, 1]);
});

test('a camera that is taken away is named, and one that opens too late is closed', async () => {
  const { tab, camera } = await scanning();
  tab.screen.entry.startScan('camera');
  await tab.answer();
  camera.resolve(undefined);
  await tab.answer();
  expect([tab.screen.entry.viewfinder.fault.value, camera.stops]).toEqual(['busy', 1]);
  void tab.screen.entry.viewfinder.start(false);
  await Promise.resolve();
  tab.screen.entry.show('start');
  await tab.answer();
  expect([tab.screen.entry.viewfinder.camera.value, tab.awake]).toEqual([undefined, 0]);
});

test('photos that come while others are being read wait their turn', async () => {
  const { tab } = await scanning();
  for (const faces of [
    [0, 1, 2],
    [3, 4, 5],
  ]) {
    tab.screen.entry.scanPhotos(faces.map((face) => ({ face, name: '', size: 1 })));
    await tab.answer(0);
  }
  await tab.answer();
  expect(tab.screen.entry.painter.draft.value.stickers.join('')).toBe(colours);
});

test('a replacement photo takes the place of its own face, but on the first page begins another cube', async () => {
  const { tab } = await scanning();
  const { entry } = tab.screen;
  const choose = (...faces) => (
    entry.scanPhotos(faces.map((face) => ({ face, name: '', size: 1 }))),
    tab.answer()
  );
  await choose(0, 1, 2, 3, 4, 5);
  await choose(3);
  expect([entry.page.value, entry.painter.draft.value.stickers.join('')]).toEqual(['paint', colours]);
  entry.show('start');
  await choose(3);
  expect([entry.scan.missing.value, tab.screen.saved.hasEarlier.value]).toEqual([5, true]);
});

test('half a scan is kept across a reload with the camera off, but not for the next cube', async () => {
  const { tab, hold } = await scanning();
  tab.screen.entry.startScan('camera');
  await hold(0);
  await tab.reload();
  expect([tab.screen.entry.page.value, tab.screen.entry.scan.missing.value]).toEqual(['start', 5]);
  tab.screen.entry.takeFromPlay();
  expect(tab.screen.entry.scan.missing.value).toBe(6);
});

test('photos that are still being read never take over from what the person has gone on to', async () => {
  const { tab } = await scanning();
  tab.screen.entry.scanPhotos([0, 1, 2, 3, 4, 5].map((face) => ({ face, name: '', size: 1 })));
  await tab.answer(0);
  tab.screen.entry.show('paint');
  tab.keys('w');
  await tab.answer();
  expect(tab.screen.entry.painter.draft.value.stickers.filter(Boolean)).toHaveLength(7);
});

test.each([
  [Array(7).fill({ size: 1 }), 'too-many'],
  [[{ name: 'huge.png', size: 60e6 }], 'too-large'],
])('photos past a limit are refused unread (%#)', async (photos, code) => {
  const { tab } = await scanning();
  tab.screen.entry.scanPhotos(photos);
  await tab.answer(99);
  expect(tab.screen.entry.scan.problems.value).toMatchObject([{ code }]);
});
