import { expect, test } from '../support/app.js';

test('without WebGL the page says so and plays on the net', { tag: '@pixels' }, async ({ app, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(app.address);
  await expect(app.alert).toContainText('WebGL');
  await app.keys('r', 'u');
  await app.shows('R U');
});

test(
  'a lost context is named, and the picture comes back with it or without it',
  { tag: '@pixels' },
  async ({ app, page }) => {
    await app.open();
    const loser = await page.evaluateHandle(() =>
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    for (const mend of [
      () => loser.evaluate((extension) => extension.restoreContext()),
      () => app.button('Try again').click(),
    ]) {
      await loser.evaluate((extension) => extension.loseContext());
      await expect(app.alert).toContainText('stopped drawing');
      await app.type('R U');
      await mend();
      await app.pictureMatchesNet();
    }
    await app.shows('R U R U');
  },
);

test(
  'a part that failed to load comes on the next try, and no work is lost',
  { tag: '@pixels' },
  async ({ app, page }) => {
    await page.route('**/{LearnView,cube-view}-*.js', (route) => route.abort());
    await page.goto(app.address);
    await expect(app.alert).toContainText('3D cube could not be loaded');
    await app.type('R');
    await app.go('Learn');
    await expect(app.alert).toContainText('could not be loaded');
    await page.unrouteAll();
    await app.button('Try again').click();
    await expect(page.getByText('Learn to solve the cube')).toBeVisible();
    await app.go('Play');
    await app.shows('R');
    await app.pictureMatchesNet();
  },
);

test('a link’s cube waits for a screen that failed to load', async ({ app, page }) => {
  await page.route('**/solve-*.js', (route) => route.abort());
  await page.goto(`${app.address}#screen=solve&setup=R_U`);
  await expect(app.alert).toContainText('could not be loaded');
  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(page.getByTestId('solution')).toHaveAttribute('data-moves', "U' R'");
  expect(page.url()).toBe(`${app.address}#screen=solve&page=solution`);
});

test('a scramble worker that hangs does not hold the keys for good', async ({ app, page }) => {
  await page.route('**/worker-*.js', () => undefined);
  await app.open();
  await app.keys('Space', 'r');
  await expect(app.alert).toContainText('random moves');
  await app.shows(`${await page.getByTestId('setup').textContent()} R`);
});

test('without the clipboard, Share shows the link; the list of keys stays open under its scrollbar', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.setViewportSize({ width: 800, height: 400 });
  await app.open('#alg=R');
  await app.button('Share').click();
  await expect(page.getByLabel('Text to copy')).toHaveValue(`${app.address}#alg=R&scheme=classic`);
  await app.keys('Escape', '?');
  await page.getByLabel('Key', { exact: true }).press('Control+k');
  await expect(app.alert).toContainText('by itself');
  const { x, y, width, height } = await app.dialog.boundingBox();
  await page.mouse.click(x + width - 3, y + height / 2);
  await expect(app.dialog).toBeVisible();
  await page.mouse.click(x - 10, y + height / 2);
  await expect(app.dialog).toBeHidden();
});
