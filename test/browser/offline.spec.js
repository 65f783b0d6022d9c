import { appendFileSync, cpSync } from 'node:fs';
import { preview } from 'vite';
import { App, expect, test } from '../support/app.js';

test.use({ serviceWorkers: 'allow' });

test('the app runs offline, asks no other origin, and updates without losing the cube', async ({
  page,
  context,
}, info) => {
  const outDir = info.outputPath('site');
  cpSync('dist/web', outDir, { recursive: true });
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    build: { outDir },
    preview: { port: 0, host: '127.0.0.1' },
  });
  const app = new App(page, server.resolvedUrls.local[0]);
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await app.open();
  await app.type('R U');

  appendFileSync(`${outDir}/sw.js`, '\n// the next version');
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await Promise.all([page.waitForEvent('load'), app.button('Update').click()]);
  await app.shows('R U');

  await server.close();
  await app.open('?alg=F');
  await app.shows('F');
  await app.tab('Learn');
  await app.button('Show this step').click();
  await app.tab('Practice');
  await app.button('Real cube').click();
  await expect(page.getByTestId('real-scramble')).not.toBeEmpty();
  await app.button('Settings').click();
  await expect(app.dialog).toContainText('Turn speed');
  expect([...origins]).toEqual([new URL(app.address).origin]);
});
