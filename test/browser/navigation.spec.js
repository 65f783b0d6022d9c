// Back, Forward, restarts and a second tab, in a real browser.
import { App, expect, test } from '../support/app.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('Back closes a sheet, and then leaves the page', async ({ app, page }) => {
  await app.open();
  await app.go('Practice');
  await app.button('History').click();
  await app.button('Settings').click();
  await expect(app.dialog).toBeVisible();
  await page.goBack();
  await expect(app.dialog).toBeHidden();
  await expect(page).toHaveURL(/page=history/);
  await page.goBack();
  await app.button('Use your own scramble').click();
  await expect(app.dialog).toBeVisible();
  await page.goBack();
  await expect(app.dialog).toBeHidden();
  await expect(page.getByTestId('timer')).toBeVisible();
  await page.goBack();
  await expect(app.count).toBeVisible();
});

test('a page opens at its top', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open('#screen=practice&page=drills');
  await app.button('Timer').click();
  const main = page.getByRole('main');
  await page.getByRole('textbox', { name: 'Type a time' }).scrollIntoViewIfNeeded();
  expect(await main.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
  await page.goBack();
  await expect(app.button('Next case')).toBeVisible();
  expect(await main.evaluate((element) => element.scrollHeight > element.clientHeight)).toBe(true);
  expect(await main.evaluate((element) => element.scrollTop)).toBe(0);
});

test('after two tabs have closed, the work of each is a press away', async ({
  app,
  page,
  context,
  address,
}) => {
  const other = new App(await context.newPage(), address);
  await app.open();
  await other.open();
  await other.type('F2 D B');
  await other.shows('F2 D B');
  await other.page.close({ runBeforeUnload: true });
  await app.type('R U');
  await app.shows('R U');
  await page.close({ runBeforeUnload: true });
  const next = new App(await context.newPage(), address);
  await next.page.setViewportSize({ width: 320, height: 568 });
  await next.open();
  await next.shows('R U');
  for (const name of ['Earlier work', 'Settings'])
    await expect(next.button(name)).toBeInViewport({ ratio: 1 });
  await next.button('Earlier work').click();
  await next.tile('3 moves');
  await expect(next.dialog).toBeHidden();
  await next.shows('F2 D B');
});
