import { expect, test } from '../support/app.js';

const copy = (page, text) => page.evaluate((copied) => navigator.clipboard.writeText(copied), text);

test('Ctrl+V needs no focus, a title gets a hint, and Space pauses the solve', async ({ app, page }) => {
  const solve = "Feliks 4.22 WR\nScramble: (R U F)4\nSolution: (F' U' R')4";
  await app.open();
  await copy(page, solve);
  await app.keys('ControlOrMeta+v');
  await expect(app.box).toBeFocused();
  await expect(app.box).toHaveValue(solve);
  await expect(page.locator('#preview')).toContainText('put // before it');
  await app.keys('ControlOrMeta+Home', '/', '/', 'Enter', 'Escape');
  await app.shows('', 'WRGYOB');
  await expect(app.count).toHaveText('0');
  await app.button('Play').click();
  await app.keys('Space');
  await expect(page.locator('#preview')).toContainText('Space plays on');
  await app.keys('Space');
  await expect(app.button('Pause')).toBeVisible();
});

test('a paste opens a closed drawer, and is left to a sheet or a field that has the focus', async ({
  app,
  page,
}) => {
  await app.open('#screen=solve&alg=R');
  await page.getByTestId('solution').waitFor();
  await copy(page, 'F2');
  await app.keys('?');
  await app.dialog.waitFor();
  await app.keys('ControlOrMeta+v', 'Escape');
  await expect(app.dialog).toBeHidden();
  await expect(app.box).toBeHidden();
  await app.keys('ControlOrMeta+v');
  await expect(app.box).toBeFocused();
  await app.keys('ControlOrMeta+v');
  await expect(app.box).toHaveValue('F2F2');
});
