import { PNG } from 'pngjs';
import { expect, SETUP, test } from '../support/app.js';

const CONTROLS = 'a, button, input, select, textarea, summary, [tabindex="0"]';

/** From the leftmost coloured sticker to the rightmost, which is a little less than the whole cube. */
async function widthOfStickers(app) {
  const { data, width } = PNG.sync.read(await app.stage.screenshot());
  const columns = new Set();
  for (let at = 0; at < data.length; at += 4) {
    const rgb = [...data.subarray(at, at + 3)];
    if (Math.max(...rgb) - Math.min(...rgb) > 90) columns.add((at / 4) % width);
  }
  return Math.max(...columns) - Math.min(...columns) + 1;
}

/** It is wholly in the window, and no bar lies over it. */
async function expectInView(target) {
  const isClear = (element) => {
    const { left, top, width, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  };
  await expect.poll(() => target.evaluate(isClear)).toBe(true);
}

test('Play arrives with at most 24 controls, and its offers go at the first turn', async ({ app, page }) => {
  await app.open();
  await app.button('Home view').waitFor();
  expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(24);
  await expect(app.button('Solve my cube')).toBeVisible();
  const stage = await app.stage.boundingBox();
  await app.keys('r');
  await expect(app.button('Solve my cube')).toBeHidden();
  expect(await app.stage.boundingBox()).toEqual(stage);
});

test('the bare view fills the screen with the cube and the net, until Esc or Back', async ({ app, page }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await app.open();
  for (const leave of [
    () => app.keys('Escape'),
    () => page.goBack(),
    () => page.evaluate(() => document.exitFullscreen()),
  ]) {
    await app.button('Only the cube').click();
    await expect.poll(isFull).toBe(true);
    await expect(page.locator(CONTROLS).filter({ visible: true })).toHaveCount(2);
    await app.keys('r');
    await leave();
    await expect(page.getByRole('navigation')).toBeVisible();
    await expect.poll(isFull).toBe(false);
  }
  await app.shows('R R R');
});

test('the bare view needs no full screen, and a paste leads to the Moves box', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  await page.evaluate(() => navigator.clipboard.writeText('R U'));
  await app.button('Only the cube').click();
  await expect(app.box).toBeHidden();
  await app.keys('ControlOrMeta+v');
  await expect(app.box).toBeFocused();
  await app.keys('Enter');
  await app.shows('R U');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('the cube is 200 px wide, with the main action in view', { tag: '@pixels' }, async ({ app }) => {
    for (const [address, action] of [
      ['', 'Scramble'],
      [`#screen=play&${SETUP}&alg=R_U`, 'Scramble'],
      [`#screen=solve&${SETUP}`, 'Next'],
      [`#screen=learn&${SETUP}`, 'Next'],
      ['#screen=practice&mode=screen', 'Scramble'],
    ]) {
      await app.open(address);
      await expectInView(app.button(action));
      const { height } = await app.stage.boundingBox();
      expect(height, address).toBeGreaterThanOrEqual(260);
      if (action === 'Scramble')
        await expect.poll(() => widthOfStickers(app), address).toBeGreaterThanOrEqual(200);
    }
  });

  test('the net, a refusal, the painter’s way on and a proof are in view', async ({ app, page }) => {
    await app.open();
    await expectInView(page.getByTestId('net'));
    await app.type('R K');
    await expectInView(app.alert);
    await app.go('Solve');
    await app.tile('Enter it by hand');
    await expectInView(app.button('Whole cube'));
    await app.open(`#screen=solve&${SETUP}`);
    await app.button('Find shorter').click();
    await app.button('Next').click();
    await expectInView(page.getByTestId('proof'));
    await app.type('R K');
    await expectInView(app.alert);
  });

  test('a toast covers no bar, no cube and no main action', async ({ app, page }) => {
    await app.open();
    await app.button('Share').click();
    const toast = await page.locator('.toast').boundingBox();
    const [stage, action] = [await app.stage.boundingBox(), await app.button('Scramble').boundingBox()];
    expect(toast.y).toBeGreaterThan(stage.y + stage.height);
    expect(toast.y + toast.height).toBeLessThan(action.y);
  });

  test('sideways, Play lists the moves, and keeps the current one in view when turned upright', async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 844, height: 340 });
    await app.open(`#alg=${'R_U_'.repeat(10)}F`);
    await expectInView(page.getByRole('option', { name: 'F' }));
    await page.setViewportSize({ width: 320, height: 568 });
    await expectInView(page.getByRole('option', { name: 'F' }));
  });
});
