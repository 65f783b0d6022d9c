import { expect, test } from '../support/app.js';
import { oracleFacelets } from '../support/oracle.js';

test.use({ contextOptions: { reducedMotion: 'reduce' }, viewport: { width: 390, height: 664 } });

test('a ZZ solver on a phone sees bad edges, takes hints, compares, and tries again', async ({
  app,
  page,
}) => {
  await app.open('#screen=learn');
  await app.tile('Step trainer');
  await page.getByLabel('Step', { exact: true }).selectOption('eoline');
  await page.getByLabel('Show the bad edges').check();
  await expect(page.getByText(/\d+ bad edges/)).toBeVisible();
  const scramble = await page.getByTestId('trainer-scramble').innerText();
  await page.reload();
  await expect(app.button('Hint')).toBeInViewport();
  await expect(app.button('Show the best')).toBeInViewport();
  await app.button('Hint').click();
  await app.button('Hint').blur();
  await app.keys('Space', 'Space', 'Space', 'Space');
  await expect(page.getByText('Done in 4 moves, with hints')).toBeVisible();
  await expect(page.getByTestId('trainer-scramble')).toHaveText(scramble);
  await app.button('Try again').click();
  await expect(app.stage).toHaveAttribute('data-facelets', oracleFacelets(scramble));
});
