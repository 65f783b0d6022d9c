import { chromium } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { App, expect, SCRAMBLE, test } from '../support/app.js';
import { launchOptions } from '../support/chromium.js';
import { filmOf, photosOf } from '../support/film.js';
import { inColours, oracleFacelets } from '../support/oracle.js';
import { Person } from '../support/person.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const coloursAfter = (moves, turnedInPlace) => inColours(oracleFacelets(moves, turnedInPlace), 'WRGYOB');
const asFiles = (photos) =>
  photos.map((buffer, at) => ({ name: `face-${at}.jpg`, mimeType: 'image/jpeg', buffer }));

test('from the camera to a solved cube, doing only what the screen says', async ({ address }, info) => {
  const person = new Person(`${SCRAMBLE} x y`);
  const film = info.outputPath('cube.mjpeg');
  writeFileSync(film, await filmOf(person.colours));
  const fakeCamera = [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${film}`,
  ];
  const browser = await chromium.launch(launchOptions('--disable-gpu-compositing', ...fakeCamera));
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });
    const app = new App(page, address);
    const requests = [];
    page.on('request', (request) => requests.push(`${request.method()} ${new URL(request.url()).origin}`));
    await app.open('#screen=solve');
    await app.tile('Scan it with the camera');
    const stream = await page.locator('video').evaluateHandle((video) => video.srcObject);
    await app.button('Solve').click({ timeout: 60_000 });
    expect(await stream.evaluate(({ active }) => active)).toBe(false);
    const instruction = page.getByTestId('solution');
    for (let words; !(words = await instruction.textContent()).includes('Solved!');) {
      person.obey(words);
      await app.button('Next').click();
    }
    expect([person.hasSolved, new Set(requests)]).toEqual([
      true,
      new Set([`GET ${new URL(address).origin}`]),
    ]);
  } finally {
    await browser.close();
  }
});

test('with no camera there are photos: a bad one is named and replaced, and a mirror image is asked about', async ({
  app,
  page,
}) => {
  const photos = asFiles(await photosOf(coloursAfter(SCRAMBLE), { mirrored: true }));
  await page.addInitScript(
    () =>
      (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'))),
  );
  await app.open('#screen=solve');
  await app.tile('Scan it with the camera');
  await expect(app.alert).toContainText('not allowed');
  await app.button('Use six photos').click();
  const input = page.getByTestId('photos');
  await input.setInputFiles(
    photos.with(2, { name: '<b>notes</b>.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('hello') }),
  );
  await expect(app.alert).toContainText('<b>notes</b>.jpg is not a picture');
  await expect(page.getByRole('heading', { name: 'Add 1 photo' })).toBeVisible();
  await input.setInputFiles(photos[0]);
  await expect(app.alert).toContainText('shown twice');
  await page.reload();
  await page.getByRole('heading', { name: 'Add 1 photo' }).evaluate(
    (heading, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'dropped.jpg'));
      heading.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...photos[2].buffer],
  );
  await app.button('red').click();
  await app.button('Solve').click();
  await app.poses(SCRAMBLE);
});

test('photos of a cube with a twisted corner are not bent into a solution', async ({ app, page }) => {
  await app.open('#screen=solve');
  await page
    .getByTestId('photos')
    .setInputFiles(asFiles(await photosOf(coloursAfter(SCRAMBLE, { CORNERS: [2] }))));
  await expect(app.alert).toContainText('One corner is twisted');
  await expect(app.button('Solve')).toBeDisabled();
  await app.button('Scan').click();
  await page.getByRole('button', { name: /^Face 3/ }).click();
  await expect(page.getByRole('heading', { name: 'Add 1 photo' })).toBeVisible();
});
