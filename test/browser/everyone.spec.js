import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../support/app.js';
import { scriptBytes } from '../support/downloads.js';
import { countGraphics, graphicsOf, heapAfterTurns, passFrames } from '../support/graphics.js';

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 720 }],
  ['dark', { width: 360, height: 740 }],
]) {
  test(`axe finds nothing and nothing scrolls sideways: ${colorScheme}, ${viewport.width} px`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize(viewport);
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`)).toEqual(
        [],
      );
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    };
    await app.open('#setup=F_L_D2&alg=R_U_//_cross&at=1');
    await app.type('R K');
    await check();
    const screens = [
      ['Solve', 'Solve', 'Next move'],
      ['Solve', 'Enter your own cube', 'Clear'],
      ['Learn', 'Show this step', 'Let me try'],
      ['Practice', 'Real cube', 'Inspection'],
      ['Practice', 'History', 'Import…'],
      ['Practice', 'Drills', 'All OLL'],
    ];
    for (const [tab, pressed, shown] of screens) {
      await app.tab(tab);
      await app.button(pressed).click();
      await app.button(shown).waitFor();
      await check();
    }
    for (const open of [
      () => app.button('Settings').click(),
      () => app.button('Keys').click(),
      () => app.type('Q'),
    ]) {
      await open();
      await app.dialog.waitFor();
      await check();
      await app.keys('Escape');
    }
  });
}

test('a screen reader hears a burst of moves as one sentence, and can read each face', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open();
  await app.type("R U'");
  expect(await app.stage.getAttribute('data-turning')).toBe('false');
  await expect(app.status).toHaveText('R U prime');
  await expect(page.getByRole('listitem').first()).toHaveText(
    'top: orange, orange, orange; blue, blue, blue; blue, blue, blue',
  );
  await app.type('(R U)50');
  await expect(app.status).toHaveText('100 moves');
});

test('the speedcuber layout, and a key of one’s own', async ({ app, page }) => {
  await app.open();
  await app.keys('?');
  await page.getByLabel('Layout').selectOption('speedcuber');
  await page.getByLabel('Key', { exact: true }).press('i');
  await page.getByLabel('Does').selectOption('B2');
  await app.button('Bind').click();
  await app.keys('Escape', 'j', 'k', '/', 'i');
  await app.shows("U R' Dw' B2");
});

test('without WebGL the page says so and plays on the net', async ({ app, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(app.address);
  await expect(app.alert).toContainText('WebGL');
  await app.keys('r', 'u');
  await app.shows('R U');
});

test('the picture comes back after a lost context', async ({ app, page }) => {
  await app.open();
  const loser = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await app.type('R U');
  await app.shows('R U');
  await loser.evaluate((extension) => extension.restoreContext());
  await app.pictureMatchesNet();
});

test('bytes, draw calls and memory stay within their budgets', async ({ app, page }) => {
  await page.addInitScript(countGraphics);
  await page.addInitScript(
    () => (localStorage['cubist.settings'] = '{"version":1,"hints":true,"stickerLetters":true}'),
  );
  const { panel, firstFrame } = await scriptBytes(page, app.address);
  expect(panel).toBeLessThanOrEqual(50_000);
  expect(firstFrame).toBeLessThanOrEqual(200_000);
  const warm = { heap: await heapAfterTurns(page, 2000), ...(await graphicsOf(page)) };
  // 50 bytes kept for each turn would exceed this; compiled code and caches settle well below it.
  expect((await heapAfterTurns(page, 10_000)) - warm.heap).toBeLessThan(500_000);
  await passFrames(page, 10);
  const rested = await graphicsOf(page);
  expect(rested.objects).toBe(warm.objects);
  expect(rested.mostDraws).toBeLessThanOrEqual(8);
  await passFrames(page, 30);
  expect((await graphicsOf(page)).draws).toBe(rested.draws);
});
