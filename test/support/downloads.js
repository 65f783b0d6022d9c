import { gzipSync } from 'node:zlib';

/** The gzipped bytes of JavaScript that a page fetches before its Moves box works, and before its first draw. */
export async function scriptBytes(page, address) {
  const sizes = [];
  const total = async () => (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  const { promise: released, resolve: release } = withResolvers();
  await page.route('**/cube-view-*.js', (route) => released.then(() => route.continue()));
  await page.route(/\/(offline|worker)-[^/]*\.js/, () => undefined);
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.goto(address, { waitUntil: 'commit' });
  await page.fill('#moves', 'R');
  await page.press('#moves', 'Enter');
  await page.waitForFunction(() => /^\s*B B O/.test(document.querySelector('[data-testid=net]').textContent));
  const panel = await total();
  release();
  await page.waitForFunction(() => window.graphics.draws > 0);
  return { panel, firstFrame: await total() };
}

function withResolvers() {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve };
}
