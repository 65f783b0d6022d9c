import { expect, test } from '../support/app.js';
import { countGraphics, graphicsOf, passFrames } from '../support/graphics.js';
import { project, stickerPoint, takePicture } from '../support/picture.js';

/** What is at the very edge of the front face's centre piece, where a sticker does not reach. */
async function plasticOf(page) {
  const picture = await takePicture(page);
  const point = stickerPoint('F', 1, 1.44);
  const rgb = picture.rgbAt(point);
  if (Math.max(...rgb) < 60) return 'black';
  return Math.min(...rgb) > 150 ? 'white' : picture.colourAt(point);
}

test('each look has its own plastic round the same colours', { tag: '@pixels' }, async ({ app, page }) => {
  await app.open('', { scheme: 'wca', speed: 'instant' });
  await app.type("R U F' L2 D B");
  await expect.poll(() => plasticOf(page)).toBe('black');
  for (const [look, plastic] of [
    ['Stickers on white', 'white'],
    ['Stickerless', 'G'],
  ]) {
    await app.button('Settings').click();
    await app.button(look).click();
    await app.keys('Escape');
    await expect.poll(() => plasticOf(page)).toBe(plastic);
    await app.pictureMatchesNet();
  }
});

test(
  'the finish ends on the picture that has none, and then nothing is drawn',
  { tag: '@pixels' },
  async ({ app, page }) => {
    await page.addInitScript(countGraphics);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open('', { speed: 'instant' });
    const picture = () =>
      page
        .locator('canvas')
        .screenshot({ style: 'body * { visibility: hidden } canvas { visibility: visible !important }' });
    const drawnSoon = async () => {
      const before = await graphicsOf(page);
      await passFrames(page, 20);
      return (await graphicsOf(page)).frames - before.frames;
    };
    await app.type("R R'");
    await expect.poll(drawnSoon).toBe(0);
    const before = await picture();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await app.type('R');
    const { frames } = await graphicsOf(page);
    await app.type("R'");
    await expect.poll(drawnSoon).toBe(0);
    expect((await graphicsOf(page)).frames).toBeGreaterThan(frames + 4);
    expect((await picture()).equals(before)).toBe(true);
  },
);

test('a turn’s sound is short and soft, and a fast run is no louder', async ({ app, page }) => {
  // The page plays into a recording, by a clock that the test sets.
  await page.addInitScript(() => {
    const recording = new OfflineAudioContext(1, 3 * 48_000, 48_000);
    window.sound = { recording, now: 0, count: 0 };
    Object.defineProperty(recording, 'currentTime', { get: () => window.sound.now });
    recording.resume = () => window.sound.count++;
    window.AudioContext = function () {
      return recording;
    };
  });
  await app.open('', { speed: 'instant', turnSounds: true });
  const starts = [0, ...Array.from({ length: 11 }, (_, turn) => 1 + 0.03 * turn)];
  for (const [made, seconds] of starts.entries()) {
    await page.evaluate((now) => (window.sound.now = now), seconds);
    await app.keys('ru'[made % 2]);
    await page.waitForFunction((count) => window.sound.count > count, made);
  }
  const [single, afterwards, run] = await page.evaluate(async () => {
    const samples = (await window.sound.recording.startRendering()).getChannelData(0);
    const peak = ([from, to]) => Math.max(...samples.subarray(from * 48_000, to * 48_000).map(Math.abs));
    return [
      [0, 0.1],
      [0.1, 1],
      [1.06, 2],
    ].map(peak);
  });
  expect(single).toBeGreaterThan(0.02);
  expect(single).toBeLessThan(0.15);
  expect(run).toBeLessThan(single);
  expect(afterwards).toBeLessThan(0.001);
});

test('a drag on a cube that has just been solved turns the layer under the pointer', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open();
  await app.type("R R'");
  await expect(page.locator('.congratulation')).toBeVisible();
  const box = await page.locator('canvas').boundingBox();
  // Close to the middle layer, which a canvas of another size would give.
  const [from, to] = [2, 0].map((column) => project(stickerPoint('F', 1.56, column), box));
  await app.drag({ x: box.x + from.x, y: box.y + from.y }, { x: box.x + to.x, y: box.y + to.y });
  await app.shows("D'");
});
