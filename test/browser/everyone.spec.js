import { expect, test } from '../support/app.js';
import { scriptBytes } from '../support/downloads.js';
import { countGraphics, graphicsOf, heapAfterTurns, passFrames, skipDrawing } from '../support/graphics.js';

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

test('bytes, draw calls and memory stay within their budgets', { tag: '@pixels' }, async ({ app, page }) => {
  await page.addInitScript(countGraphics);
  await page.addInitScript(
    () => (localStorage['cubist.settings'] = '{"version":1,"hints":true,"stickerLetters":true}'),
  );
  const { panel, firstFrame } = await scriptBytes(page, app.address);
  expect(panel).toBeLessThanOrEqual(60_000);
  expect(firstFrame).toBeLessThanOrEqual(190_000);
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

test(
  'a cube view made and disposed of 100 times leaves nothing behind',
  { tag: '@pixels' },
  async ({ app, page }) => {
    test.slow();
    await page.setViewportSize({ width: 320, height: 400 });
    await page.addInitScript(`(${countGraphics})(); (${skipDrawing})(true);`);
    await app.open();
    const devtools = await page.context().newCDPSession(page);
    const leftAfter = async (times) => {
      await page.evaluate(async (count) => {
        const visit = async (screen, isThere) => {
          location.hash = `screen=${screen}`;
          while (!isThere()) await new Promise(requestAnimationFrame);
        };
        for (let made = 0; made < count; made++) {
          await visit('play', () => document.querySelector('canvas'));
          await new Promise(requestAnimationFrame);
          await visit('solve', () => document.querySelector('.tile'));
        }
      }, times);
      await passFrames(page, 5);
      await devtools.send('HeapProfiler.collectGarbage');
      const { contexts, lostContexts } = await graphicsOf(page);
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      return { kept: { contexts: contexts - lostContexts, nodes, jsEventListeners }, contexts, usedSize };
    };
    await app.go('Solve');
    const warm = await leftAfter(5);
    const { kept, contexts, usedSize } = await leftAfter(100);
    expect([kept, contexts - warm.contexts]).toEqual([{ ...warm.kept, contexts: 0 }, 100]);
    // A view takes over 100 kB of heap; this leaves room for compiled code only.
    expect(usedSize - warm.usedSize).toBeLessThan(1_500_000);
  },
);
