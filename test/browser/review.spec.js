import { expect, test } from '../support/app.js';
import { oracleFacelets } from '../support/oracle.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const F2L = "D R' F D2 L B' U L U' L' U R' U' R U' R' U R U' L' U2 L U' L' U L U F' U2 F U R U' R'";
const TWO_LOOKS = "F R U R' U' F' U R U R' U R U2 R'";
const SOLUTION = `${F2L} ${TWO_LOOKS} R U R' U' R' F R2 U' R' U' R U R' F'`;
const SCRAMBLE = `(${SOLUTION})'`;

test('a solve in Studio is reviewed, scrubbed, bettered and tried again', async ({ app, page }) => {
  const shows = (moves) =>
    expect(app.stage).toHaveAttribute('data-facelets', oracleFacelets(`${SCRAMBLE} ${moves}`));
  await app.open(`#screen=studio&setup=${encodeURIComponent(SCRAMBLE)}&alg=${encodeURIComponent(SOLUTION)}`);
  await app.button('Review').click();
  await expect(page.getByRole('heading', { name: 'CFOP' })).toBeVisible();
  await page.getByRole('slider').press('End');
  await shows(SOLUTION);

  await page.getByRole('button', { name: /^OLL.*2 looks/ }).click();
  await shows(F2L);
  await page.getByRole('button', { name: /^In one algorithm/ }).click();
  await expect(app.stage).toHaveAttribute('data-facelets', /^U{9}/);

  await page.reload();
  await app.button('Try it again').click();
  await shows(F2L);
  await app.stage.focus();
  await app.keys(
    ...TWO_LOOKS.split(' ').flatMap(([face, suffix]) => [face.toLowerCase(), ...(suffix ?? [])]),
  );
  await expect(page.getByRole('heading', { name: 'Done in 14 moves' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('list', { name: 'Steps' })).toBeVisible();
});
