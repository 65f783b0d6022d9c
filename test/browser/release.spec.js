// What earlier releases left in the browser opens whole.
import { App, expect, test } from '../support/app.js';
import { cases } from '../support/cubes.js';
import { skipDrawing } from '../support/graphics.js';
import { RELEASES } from '../support/releases.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** What only one release's data holds, by screen. Each check begins on its screen, and leaves the work as it is. */
const OWN_CHECKS = {
  release: {
    Play: ({ page }) => expect(page.locator('html')).toHaveAttribute('data-theme', 'dark'),
    Solve: ({ page }) => expect(page.getByText('Hold the red centre facing you')).toBeVisible(),
  },
  'release-2': {
    async Solve({ page }) {
      await expect(page.getByTestId('solution')).toHaveAttribute(
        'data-moves',
        "L2 D B2 L2 B2 U B2 R2 D F2 R U2 L' B L' D F'",
      );
    },
    async Learn({ page }) {
      await expect(page.getByTestId('lesson')).toHaveAttribute('data-moves', "R U R U' R' U' R2");
    },
    async Studio({ page }) {
      await expect(page.getByRole('textbox', { name: 'Setup' })).toHaveValue('F2');
      await expect(page.getByRole('textbox', { name: 'Algorithm' })).toHaveValue('[R, U] // kept as written');
    },
    async Practice(app) {
      const { course } = await app.backup();
      expect(course.own).toEqual({ 'PLL T': "R2 U R2 U' R2 U' D R2 U' R2 U R2 D'" });
    },
  },
};

async function profileOf(folder, { browser, address }) {
  const storageState = cases(`${folder}/browser.json`);
  storageState.origins[0].origin = new URL(address).origin;
  const context = await browser.newContext({ storageState });
  await context.addInitScript(skipDrawing);
  return context;
}

async function checkPlay(app) {
  await app.shows("R U R' F2");
  await app.button('Redo').click();
  await app.shows("R U R' F2 D'");
  await app.button('Undo').click();
  await app.shows("R U R' F2");
}

async function checkHistory(app, { folder, sessions }) {
  await app.go('Practice');
  for (const { name, count, ao5 } of sessions) {
    await app.page.getByLabel('Session', { exact: true }).selectOption({ label: name });
    await expect(app.page.getByRole('table')).toContainText(
      new RegExp(`${count} solves.*${(ao5 / 1000).toFixed(2)}`),
    );
  }
  expect(await app.backup()).toMatchObject(cases(`${folder}/backup.json`));
}

for (const release of RELEASES)
  test(`what ${release.commit} stored opens whole, and again after a restart`, async ({
    browser,
    address,
  }) => {
    const context = await profileOf(release.folder, { browser, address });
    for (let visit = 0; visit < 2; visit++) {
      const app = new App(await context.newPage(), address);
      await app.open();
      await checkPlay(app);
      await checkHistory(app, release);
      for (const [screen, check] of Object.entries(OWN_CHECKS[release.folder])) {
        await app.go(screen);
        await check(app);
      }
      await expect(app.alert).toHaveCount(0);
      await app.page.close();
    }
    await context.close();
  });

test('the history waits until a tab of the first release has let go of it', async ({ browser, address }) => {
  const context = await profileOf('release', { browser, address });
  const oldTab = await context.newPage();
  await oldTab.goto(`${address}icon.svg`);
  await oldTab.evaluate(
    () =>
      new Promise((resolve) =>
        indexedDB
          .open('cubist', 1)
          .addEventListener('success', ({ target }) => resolve(void (window.held = target.result))),
      ),
  );
  const app = new App(await context.newPage(), address);
  await app.open('#screen=practice');
  await expect(app.alert).toContainText('earlier version');
  await oldTab.evaluate(() => window.held.close());
  await expect(app.page.getByRole('table')).toContainText(/14 solves.*21\.11/);
  await context.close();
});
