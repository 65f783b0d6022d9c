import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, SETUP, test } from '../support/app.js';
import { readFilm, seenAfter } from '../support/films.js';
import { oracleFacelets } from '../support/oracle.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const field = (app, name) => app.page.getByRole('textbox', { name, exact: true });

async function downloaded(app, name) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button(name).click()]);
  return download;
}

test('an algorithm is written, followed by its caret, turned, inverted, and kept', async ({ app, page }) => {
  await app.open('#screen=studio');
  const alg = field(app, 'Algorithm');
  await field(app, 'Setup').fill('D');
  await alg.fill('F');
  await alg.fill('[R, U] K // pair');
  await expect(app.alert).toContainText('“K” is not a move');
  await app.poses("D R U R' U'");
  await alg.fill('[R, U] // pair');
  await app.keys('Home', 'ArrowRight', 'ArrowRight');
  await app.poses('D R');
  await expect(page.locator('mark[data-kind=current]')).toHaveText('R');
  await app.keys('Escape', 'f', '2');
  await expect(alg).toHaveValue('[R F2, U] // pair');
  await app.button('Invert').click();
  await page.reload();
  await expect(alg).toHaveValue('[U, R F2] // pair');
  await alg.press('Control+z');
  await expect(alg).toHaveValue('[R F2, U] // pair');
});

test('a solution and an algorithm open in Studio', async ({ app, page }) => {
  await app.open(`#screen=solve&${SETUP}`);
  const solution = await page.getByTestId('solution').getAttribute('data-moves');
  await app.button('Open in Studio').click();
  await expect(field(app, 'Algorithm')).toHaveValue(solution);
  await app.go('Learn');
  await app.tile('Algorithms');
  await page.getByRole('searchbox').fill('tperm');
  await page.locator('button.case-row').first().click();
  await app.button('Open in Studio').click();
  await expect(page.getByTestId('analysis')).toContainText('PLL T');
  await expect(app.stage).not.toHaveAttribute('data-facelets', oracleFacelets(''));
});

test('a picture, a GIF and a video show the right cubes', { tag: '@pixels' }, async ({ app, page }) => {
  await app.open('#screen=studio&title=My+R&setup=F&alg=R');
  await page.getByLabel('Playback speed').selectOption('4');
  await app.button('Publish').click();
  const png = await downloaded(app, 'PNG');
  expect([png.suggestedFilename(), PNG.sync.read(readFileSync(await png.path())).width]).toEqual([
    'my-r.png',
    1024,
  ]);
  for (const name of ['GIF', 'Video'])
    expect(await readFilm(page, await downloaded(app, name))).toMatchObject({
      first: seenAfter('F'),
      last: seenAfter('F R'),
    });
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 664 },
])
  test(`Find shows its button, its first solution and the one taken at ${viewport.width} px`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open('#screen=studio&alg=R_U_R-_U_R_U2_R-');
    await expect(field(app, 'Algorithm')).toBeInViewport({ ratio: 0.95 });
    await app.button('Find').click();
    await expect(app.button('Find solutions')).toBeInViewport({ ratio: 0.95 });
    await app.button('Find solutions').click();
    await expect(page.getByTitle('Play it').first()).toBeInViewport({ ratio: 0.95 });
    await app.button('Use it').nth(15).click();
    await expect(field(app, 'Algorithm')).toBeInViewport({ ratio: 0.95 });
  });

test('Find keeps an algorithm in its layers, plays a solution and takes it', async ({ app, page }) => {
  await app.open('#screen=studio');
  const written = "M2 U M U2 M' U M2 U U' // Ua";
  await field(app, 'Algorithm').fill(written);
  await app.button('Find').click();
  await app.button('Find solutions').click();
  await expect(page.getByTestId('find')).toContainText('In UM, nothing is shorter than 7 moves.');
  const row = page.getByRole('listitem').filter({ hasText: /^7M2 U M U2 M' U M2Use/ });
  await row.getByTitle('Play it').click();
  await app.poses('');
  await expect(field(app, 'Algorithm')).toHaveValue(written);
  await row.getByRole('button', { name: 'Use it' }).click();
  await expect(field(app, 'Algorithm')).toHaveValue("M2 U M U2 M' U M2 // Ua");
});
