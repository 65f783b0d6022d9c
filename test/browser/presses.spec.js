// A real finger's double tap, on a phone.
import { expect, test } from '../support/app.js';

test.use({
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  contextOptions: { reducedMotion: 'reduce' },
});

const clock = (app) => app.page.getByTestId('timer');

async function startClock(app) {
  await expect(app.page.getByTestId('real-scramble')).not.toBeEmpty();
  await expect(async () => {
    await app.page.keyboard.up('Space');
    await app.page.keyboard.down('Space');
    await expect(clock(app)).toHaveAttribute('data-state', 'ready', { timeout: 1000 });
  }).toPass();
  await app.page.keyboard.up('Space');
  await expect(clock(app)).toHaveText(/^(0\.[2-9]|[1-9]\d*\.\d)$/);
}

test('a second tap at the timer’s stop marks nothing, deletes nothing and goes nowhere', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 900 });
  await app.open('#screen=practice');
  await startClock(app);
  await app.keys('r');
  const targets = [app.button('DNF'), app.button('Delete'), page.getByRole('link', { name: 'Learn' })];
  for (const [index, target] of targets.entries()) {
    await expect(target).toBeInViewport();
    const { x, y, width, height } = await target.boundingBox();
    await startClock(app);
    await app.doubleTapAt({ x: x + width / 2, y: y + height / 2 }, 350);
    await expect(page.locator('.prompt')).toContainText('Saved');
    await expect(clock(app)).toHaveAttribute('data-solves', String(index + 2));
    await expect(app.button('DNF')).toHaveAttribute('aria-pressed', 'false');
  }
});

test('a double tap on “I missed it” is one press', async ({ app, page }) => {
  await app.open('#screen=practice&page=drills');
  await app.button('Real cube').click();
  await startClock(app);
  await app.keys('r');
  await app.doubleTap(app.button('I missed it'));
  await expect(app.button('I missed it')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('main')).toContainText('Missed');
});

test('a second tap on a pattern does not reach what has scrolled under it', async ({ app, page }) => {
  await app.open('#screen=studio');
  await app.button('Patterns').press('Enter');
  const pattern = page.locator('.studio-patterns button').last();
  await page.evaluate(() => {
    window.clicks = 0;
    document.body.addEventListener('click', () => window.clicks++);
  });
  await app.doubleTap(pattern);
  await expect(pattern).toHaveAttribute('aria-pressed', 'true');
  await expect(pattern).not.toBeInViewport();
  expect(await page.evaluate(() => window.clicks)).toBe(1);
});

test('a control that stays takes both taps', async ({ app }) => {
  await app.open();
  await app.keys('r', 'u', 'f');
  await app.doubleTap(app.button('Undo'));
  await app.poses('R');
});
