import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { App, expect, test } from '../support/app.js';
import { serveFolder } from '../support/static-host.js';

test.use({ serviceWorkers: 'allow' });

/** Gives every script another name, as a new build does. */
function publishNextVersion(site) {
  const scripts = readdirSync(`${site}/assets`).filter((name) => name.endsWith('.js'));
  const renamed = (text) =>
    scripts.reduce((made, name) => made.replaceAll(name, name.replace('.js', '-2.js')), text);
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(`${site}/${file}`, 'utf8');
    rmSync(`${site}/${file}`);
    writeFileSync(`${site}/${renamed(file)}`, renamed(text).replace(/revision"?:\s*["`]/g, '$&2'));
  }
}

/** The app in a folder of a plain static host. */
async function serveCopy(info) {
  const outDir = info.outputPath('site/cube');
  cpSync('dist/web', outDir, { recursive: true });
  const { address, close } = await serveFolder(info.outputPath('site'));
  return { outDir, server: { address: `${address}cube/`, close } };
}

test('the app runs offline, asks no other origin, and updates without losing the cube', async ({
  page,
  context,
}, info) => {
  const { outDir, server } = await serveCopy(info);
  const app = new App(page, server.address);
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await app.open();
  await app.type('R U');

  const [other, third] = [
    new App(await context.newPage(), app.address),
    new App(await context.newPage(), app.address),
  ];
  for (const each of [other, third]) {
    await each.open();
    await each.button('Home view').click();
  }

  publishNextVersion(outDir);
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await Promise.all([page.waitForEvent('load'), app.button('Update').click()]);
  await app.shows('R U');
  // The other tabs are still the old version, whose files are gone.
  await Promise.all([other.page.waitForEvent('load'), other.button('Update').click()]);
  await third.go('Learn');
  await expect(third.page.getByText('Learn to solve the cube')).toBeVisible();

  server.close();
  await app.open('?alg=F');
  await app.shows('F');
  await app.more('Learn with this cube');
  await app.button('Next').click();
  await app.open('#screen=solve&alg=R');
  await expect(page.getByTestId('solution')).toHaveAttribute('data-moves', "R'");
  await app.go('Practice');
  await expect(page.getByTestId('real-scramble')).not.toBeEmpty();
  await app.button('Settings').click();
  await expect(app.dialog).toContainText('Turn speed');
  expect([...origins]).toEqual([new URL(app.address).origin]);
});

test("a host's own pages in the app's folder stay its own", async ({ page }, info) => {
  const { outDir, server } = await serveCopy(info);
  mkdirSync(`${outDir}/club`);
  for (const file of ['about.html', 'club/index.html', '../index.html'])
    writeFileSync(`${outDir}/${file}`, '<h1>Our club</h1>');
  const app = new App(page, server.address);
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  for (const path of ['about.html', 'club/', 'club/index.html?alg=R', '../']) {
    await page.goto(app.address + path);
    await expect(page.locator('body')).toHaveText('Our club');
  }
  server.close();
  await app.open('index.html?alg=F');
  await app.shows('F');
});

test('opened as a file, the page says how to serve it', async ({ browser }) => {
  // A page of its own, since the browser reports the files that it refuses as errors.
  const page = await browser.newPage();
  for (const file of ['dist/web/index.html', 'index.html']) {
    await page.goto(pathToFileURL(file).href);
    await expect(page.getByText('cannot run from a file')).toBeVisible();
    await expect(page.getByText('파일로 열면')).toBeVisible();
    await expect(page.getByRole('main')).toHaveCSS('display', 'grid');
  }
  await page.close();
});

test('without JavaScript, the page asks for it and for nothing else', async ({ browser }, info) => {
  const { server } = await serveCopy(info);
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(server.address);
  await expect(page.getByRole('main')).toHaveCSS('display', 'grid');
  await expect(page.locator('main [lang=ko]').first()).toBeVisible();
  await expect(page.getByText('cannot run from a file')).toBeHidden();
  await page.close();
  server.close();
});

test.describe('in Korean', () => {
  test.use({ locale: 'ko-KR' });

  const storedKorean = (page) =>
    page.evaluate(async () => {
      const stored = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return stored
        .flatMap((requests) => requests.map(({ url }) => url))
        .filter((url) => url.includes('language-ko'));
    });

  async function firstVisit(page, info) {
    const { outDir, server } = await serveCopy(info);
    const app = new App(page, server.address);
    await app.open();
    await expect.poll(() => storedKorean(page)).toHaveLength(1);
    return { app, outDir, server };
  }

  async function expectKorean(app) {
    await app.open('?alg=F');
    await app.go('배우기');
    await app.button('설정').click();
    await expect(app.dialog).toContainText('회전 속도');
  }

  test('the app runs offline after one visit', async ({ page }, info) => {
    const { app, server } = await firstVisit(page, info);
    server.close();
    await expectKorean(app);
  });

  test('a new version that is first opened offline has its Korean', async ({ page }, info) => {
    const { app, outDir, server } = await firstVisit(page, info);
    await app.button('기본 시점').click();
    publishNextVersion(outDir);
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await app.button('업데이트').waitFor();
    server.close();
    await Promise.all([page.waitForEvent('load'), app.button('업데이트').click()]);
    await expectKorean(app);
    expect(await storedKorean(page)).toEqual([expect.stringMatching(/-2\.js$/)]);
  });
});
