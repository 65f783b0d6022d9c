import { expect, SETUP, test } from '../support/app.js';

test.use({ draws: false, contextOptions: { reducedMotion: 'reduce' } });

test('the tutor leads from a scramble to the congratulation, past a wrong turn and a reload', async ({
  app,
  page,
}) => {
  await app.open(`#${SETUP}`);
  await app.button('Learn with this cube').click();
  const lesson = page.getByTestId('lesson');
  const follow = async () => app.type(await lesson.getAttribute('data-moves'));
  while ((await lesson.getAttribute('data-stage')) === 'cross') await follow();
  const words = await lesson.textContent();
  await app.type('R');
  await expect(app.alert).toContainText('broke work');
  await app.button('Go back').click();
  await page.reload();
  await expect(lesson).toHaveText(words);
  await app.button('Next').click();
  await expect(lesson).not.toHaveText(words);
  await app.button('Back').click();
  await expect(lesson).toHaveText(words);
  while (await lesson.count()) await follow();
  await expect(app.status).toContainText('Congratulations');
});

test('hints come one at a time, and the notation lesson checks each move', async ({ app, page }) => {
  await app.open('#screen=learn&method=cfop&setup=R_U_R-_U_R_U2_R-');
  await app.button('Let me try').click();
  const main = page.getByRole('main');
  for (const [hint, words] of [
    ['the piece', 'All eight'],
    ['the case', 'OLL 26 (Antisune)'],
    ['the moves', 'Turns every top sticker up'],
  ]) {
    await expect(main).not.toContainText(words);
    await app.button(`Hint: ${hint}`).click();
    await expect(main).toContainText(words);
  }
  await app.button('All stages').click();
  await app.tile('First lesson');
  await app.keys('r', 'u');
  await expect(app.alert).toContainText('another move');
  await app.button('Go back').click();
  await page.keyboard.type("r'uu'f2f2ll'dd'bb'yy'");
  await expect(main).toContainText('all the notation');
});
