import axe from 'axe-core';
import { expect, SETUP, test } from '../support/app.js';
import { PAGES } from '../support/pages.js';

/** Runs in the page. */
function layoutFaults() {
  const all = [...(document.querySelector('dialog') ?? document.body).querySelectorAll('*')].filter(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) && !element.closest('.spoken, .mirror, svg'),
  );
  const box = (element) => element.getBoundingClientRect();
  const isInWindow = (element) => box(element).left >= 0 && box(element).right <= innerWidth + 0.5;
  const widthOfLongestChoice = (select) => {
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
      font: getComputedStyle(select).font,
    });
    const widths = [...select.options].map(({ text }) => pen.measureText(text).width);
    return Math.max(...widths) + (select.matches('.input') ? 44 : 0);
  };
  const checks = {
    'out of view': [
      'nav a',
      (link) => !isInWindow(link) || box(link).top < 0 || box(link).bottom > innerHeight,
    ],
    // These two rows scroll sideways.
    'off the side': [':not(.move-list *, .case-filter *)', (element) => !isInWindow(element)],
    clipped: [
      'button, p, h2, h3, dd, td, label, main, main > *',
      (element) => element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0,
    ],
    'choice clipped': ['select', (select) => widthOfLongestChoice(select) > select.clientWidth],
    'under 44 px': [
      'button, a, select, summary, textarea, input:not([type=checkbox]), [role=option]',
      (element) => Math.min(box(element).width, box(element).height) < 43.5,
    ],
  };
  return Object.entries(checks).flatMap(([fault, [selector, isFaulty]]) =>
    all
      .filter((element) => element.matches(selector) && isFaulty(element))
      .map((element) => `${fault}: ${element.outerHTML.slice(0, 120)}`),
  );
}

// 640 by 360 is 1280 by 720 at 200% zoom.
const SIZES = [
  [1440, 900],
  [1280, 720],
  [640, 360],
  [844, 390],
  [390, 844],
  [390, 664],
  [320, 568],
];

// Korean is tried where its words have least room.
const TIGHT_SIZES = SIZES.filter(([width, height]) => width <= 640 && height < 800);

for (const [colorScheme, locale, sizes] of [
  ['light', 'en', SIZES],
  ['dark', 'ko', TIGHT_SIZES],
]) {
  test.describe(() => {
    test.use({ colorScheme, locale, contextOptions: { reducedMotion: 'reduce' } });

    test(`every page fits every size, and axe finds nothing: ${colorScheme}, ${locale} @slow`, async ({
      app,
      page,
    }) => {
      test.setTimeout(900_000);
      await page.addInitScript(axe.source);
      for (const [name, reach] of Object.entries(PAGES)) {
        await reach(app);
        await expect(page.locator('.lucide').first()).toBeAttached();
        await expect(page.locator('.lucide:not([aria-hidden=true])')).toHaveCount(0);
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          const faults = await page.evaluate(layoutFaults);
          const violations = await page.evaluate(
            async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
          );
          faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`));
          expect.soft(faults, `${name} at ${width} by ${height}`).toEqual([]);
        }
      }
    });
  });
}

test('Back, Forward and reload keep each screen’s work', async ({ app, page }) => {
  await app.open(`#${SETUP}`, { speed: 'instant' });
  await app.more('Solve this cube');
  await page.getByTestId('solution').waitFor();
  await app.keys('Space', 'Space', 'Space');
  const solving = await page.getByTestId('solution').getAttribute('data-moves');
  await app.go('Learn');
  await app.tile('Learn on screen');
  await app.button('Next').click();
  const learning = await page.getByTestId('lesson').textContent();
  await app.go('Practice');
  await expect(page.getByTestId('real-scramble')).not.toBeEmpty();
  const scramble = await page.getByTestId('real-scramble').textContent();
  const screens = [
    () => expect(page.getByTestId('setup')).toContainText('D2 L2 R2'),
    () => expect(page.getByTestId('solution')).toHaveAttribute('data-moves', solving),
    () => expect(page.getByRole('heading', { name: 'Learn to solve the cube' })).toBeVisible(),
    () => expect(page.getByTestId('lesson')).toHaveText(learning),
    () => expect(page.getByTestId('real-scramble')).toHaveText(scramble),
  ];
  for (const isKept of screens.slice(0, -1).reverse()) await page.goBack().then(isKept);
  await page.reload();
  for (const isKept of screens.slice(1)) await page.goForward().then(isKept);
});

test('the keyboard alone reaches every screen, and the focus is never left nowhere', async ({
  app,
  page,
}) => {
  const pressOn = async (target) => {
    await target.waitFor();
    for (
      let tabs = 0;
      tabs < 60 && !(await target.evaluate((element) => element === document.activeElement));
      tabs++
    )
      await app.keys('Tab');
    await expect(target).toBeFocused();
    await app.keys('Enter');
  };
  const link = (name) => page.getByRole('link', { name });
  await app.open('#alg=R_U', { speed: 'instant' });
  await pressOn(link('Solve'));
  await pressOn(page.getByRole('button', { name: 'Use the cube from Play' }));
  await expect(app.stage).toBeFocused();
  await page.getByTestId('solution').waitFor();
  await app.keys('Space', 'ArrowRight', '/');
  await expect(app.box).toBeFocused();
  await app.poses('R');
  await pressOn(link('Learn'));
  await expect(page.getByRole('main')).toBeFocused();
  await pressOn(link('Practice'));
  await expect(page.getByTestId('real-scramble')).not.toBeEmpty();
  await page.keyboard.down('Space');
  await expect(page.getByTestId('timer')).toHaveAttribute('data-state', 'ready');
  await page.keyboard.up('Space');
  await expect(page.getByTestId('timer')).toHaveText(/^(0\.[2-9]|[1-9]\d*\.\d)$/);
  await app.keys('x');
  await pressOn(app.button('History'));
  await expect(page.getByRole('table')).toContainText('1 solve');
});
