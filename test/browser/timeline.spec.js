import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from '../support/app.js';
import { takePicture } from '../support/picture.js';

test('the timeline seeks, scrubs, plays and copies', { tag: '@pixels' }, async ({ app, page }) => {
  await app.open();
  await app.type('R U U // <i>cross</i>\nF2');
  await page.getByRole('option', { name: 'U <i>cross</i>' }).click();
  await app.shows('R U U');
  await page.getByRole('listbox').press('Home');
  await app.shows('');
  const scrubber = page.getByRole('slider');
  await scrubber.evaluate((input) => Object.assign(input, { value: 0.4 }).dispatchEvent(new Event('input')));
  await expect.poll(async () => (await takePicture(page)).colourAt([1, 1.5, 0.9])).toBe('O');
  await scrubber.dispatchEvent('change');
  await app.pictureMatchesNet();
  await page.getByRole('region', { name: 'Timeline' }).getByRole('button', { name: 'Play' }).click();
  await app.shows('R U U F2');
  await app.button('More').click();
  await expect(page.getByRole('heading', { name: 'Timeline' })).toContainText('4 HTM · 5 QTM');
  for (const [button, text] of [
    ['Copy all', 'R U U // <i>cross</i>\nF2'],
    ['Copy inverse', "F2 U' U' R'"],
    ['Copy simplified', 'R U2 F2'],
  ]) {
    await app.button(button).click();
    expect(await app.clipboard()).toBe(text);
  }
});

test('a shared link reproduces the cube, is read once, and can be undone', async ({ app, page }) => {
  await app.open('', { speed: 'instant' });
  const scramble = await app.scramble();
  await app.type("R U' // a-b\nF");
  await app.button('Share').click();
  const link = await app.clipboard();
  await app.button('Reset').click();
  await app.type('D');
  await page.goto(link);
  await app.shows(`${scramble} R U' F`);
  await expect(page.getByRole('listbox')).toContainText('a-b');
  expect(page.url()).toBe(app.address);
  await page.reload();
  await app.button('Undo').click();
  await app.shows('D');
  await expect(app.count).toHaveText('1');
  await app.open('?alg=R_K');
  await expect(app.alert).toContainText('column 3: “K” is not a move');
  await app.shows('D');
  await app.type('https://alpha.twizzle.net/edit/?setup-alg=F&alg=R+U%27');
  await app.shows("F R U'", 'WRGYOB');
  await app.type('https://example.org/#alg=B&scheme=wca');
  await app.shows('B', 'WRGYOB');
  await app.button('Undo').click();
  await app.shows("F R U'", 'WRGYOB');
});

test('saved data that cannot be read is reported and never overwritten', async ({ app, page }) => {
  await page.addInitScript(() => (localStorage['cubist.game'] ??= '{"version":99}'));
  await app.open();
  await expect(app.alert).toContainText('could not be read');
  await app.type('R');
  await app.open();
  await app.shows('R');
  expect(await page.evaluate(() => localStorage['cubist.game'])).toBe('{"version":99}');
});

const BROKEN_STORAGE = {
  'does not let': () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('', 'SecurityError');
      },
    }),
  'is full': () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    }),
};
for (const [notice, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`the app works on where the notice says storage ${notice}`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await app.open();
    await app.type('R');
    await expect(app.alert).toContainText(notice);
    await app.shows('R');
  });
}

test('the view saves as a picture', { tag: '@pixels' }, async ({ app, page }) => {
  await app.open();
  const [download] = await Promise.all([page.waitForEvent('download'), app.more('Save as a picture')]);
  const { data, width, height } = PNG.sync.read(readFileSync(await download.path()));
  const [red, , blue] = data.subarray((Math.round(height * 0.58) * width + Math.round(width * 0.4)) * 4);
  expect(red - blue).toBeGreaterThan(120);
});

test('the list of moves scrolls with the wheel, and a swipe from the scrubber scrolls only the page', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await app.open(`#alg=${'R_U_'.repeat(20)}&at=0`);
  await page.getByRole('listbox').hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.getByRole('listbox').evaluate((list) => list.scrollLeft)).toBeGreaterThan(100);
  const slider = page.getByRole('slider');
  const { x, y, width } = await slider.boundingBox();
  await app.swipe({ x: x + 8, y: y + 22 }, width, 0);
  await expect(slider).toHaveAttribute('aria-valuetext', 'Move 40 of 40');
  await app.swipe({ x: x + width / 2, y: y + 22 }, 0, -120);
  await expect.poll(() => page.getByRole('main').evaluate((main) => main.scrollTop)).toBeGreaterThan(0);
  await expect(slider).toHaveAttribute('aria-valuetext', 'Move 40 of 40');
});
