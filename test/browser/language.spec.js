import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app.js';

const KOREAN_SCRIPT = /\/language-ko-/;
/** The language's own name, the "AM" and "PM" that a timer's file may hold, and the headings of a pasted sheet. */
const NOT_MESSAGES = ['이름', '공식', '셋업', '스크램블', '한국어', '오전', '오후'];

/** The paths in the build that a page, its workers and the service worker ask for. */
function watchFetches(context, address) {
  const paths = new Set();
  context.on('request', (request) => {
    if (request.url().startsWith(address)) paths.add(request.url().slice(address.length).split('?')[0]);
  });
  return paths;
}

/** Not in index.html, whose notices are for where no script can choose a language. */
function koreanIn(paths) {
  const files = [...paths].filter((path) => /\.(js|css)$/.test(path));
  const words = files.flatMap((path) => readFileSync(`dist/web/${path}`, 'utf8').match(/[가-힣]+/g) ?? []);
  return words.filter((word) => !NOT_MESSAGES.includes(word));
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an English visit fetches no Korean', async ({ app, page, context }) => {
    const paths = watchFetches(context, app.address);
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    for (const screen of ['Solve', 'Learn', 'Practice', 'Studio']) await app.go(screen);
    await app.button('Settings').click();
    await expect(app.dialog).toContainText('Turn speed');
    // No screen has asked for this one, so the service worker's requests are being seen.
    expect([...paths]).toContainEqual(expect.stringContaining('vision-worker'));
    expect(koreanIn(paths)).toEqual([]);

    await page.getByLabel('Language').selectOption('ko');
    await expect(app.dialog).toContainText('회전 속도');
    expect(koreanIn(paths)).toContain('속도');
  });
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('nothing is shown until the Korean has arrived', async ({ app, page }) => {
    const held = new Promise((resolve) => void page.route(KOREAN_SCRIPT, resolve));
    const scene = page.waitForResponse(/cube-view/);
    await page.goto(`${app.address}#screen=practice`, { waitUntil: 'commit' });
    await (await scene).finished();
    expect(await page.locator('body').innerText()).toBe('');
    await (await held).continue();
    await expect(page).toHaveTitle('연습 · Cubist');
    await expect(page.getByText('기본 · 기록 0개')).toBeVisible();
  });

  test('a link in English fetches no Korean', async ({ app, context }) => {
    const paths = watchFetches(context, app.address);
    await app.open('#lang=en');
    await expect(app.button('Scramble')).toBeVisible();
    expect(koreanIn(paths)).toEqual([]);
  });

  test('the page opens in English if the Korean cannot be loaded', async ({ app, page }) => {
    await page.route(KOREAN_SCRIPT, (route) => route.abort());
    await app.open();
    await expect(page.getByText('The language could not be loaded')).toBeVisible();
    await expect(app.button('Scramble')).toBeVisible();
  });
});

test('a link and Settings switch the language with no reload', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }).location.assign('#lang=ko'));
  await app.button('설정').click();
  await page.getByLabel('언어').selectOption('en');
  await expect(app.dialog).toContainText('Turn speed');
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test('a language that fails to load is reported, and can be chosen again', async ({ app, page }) => {
  await page.route(KOREAN_SCRIPT, (route) => route.abort(), { times: 1 });
  await app.open();
  await app.button('Settings').click();
  await page.getByLabel('Language').selectOption('ko');
  await expect(page.getByText('The language could not be loaded')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.getByLabel('Language').selectOption('en');
  await page.getByLabel('Language').selectOption('ko');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
});
