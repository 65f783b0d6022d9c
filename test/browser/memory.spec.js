import { expect, test } from '../support/app.js';

test.use({ viewport: { width: 390, height: 664 }, contextOptions: { reducedMotion: 'reduce' } });

test('on a phone, a new case is one press from Learn, and a case is named with no cube', async ({
  app,
  page,
}) => {
  await app.open('#screen=learn');
  await page.getByRole('button', { name: /Today’s cases.*4 new/ }).click();
  await app.button('Next case').click();
  await expect(page.getByRole('heading', { name: /^New: / })).toBeVisible();
  await expect(page.getByTestId('answer')).toBeInViewport();
  // A click so soon on the same spot would count as half of a double tap.
  await app.button('I have seen it').press('Enter');
  await expect(page.getByRole('heading', { name: /^From memory next/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('button', { name: /Today’s cases.*1 due, 3 new/ })).toBeVisible();

  await page.getByRole('button', { name: /^Name the case/ }).click();
  await page.getByLabel('Cases').selectOption('zbll');
  const options = page.getByRole('group', { name: 'Which case is this?' }).getByRole('button');
  await expect(options).toHaveCount(4);
  await expect(options.last()).toBeInViewport({ ratio: 1 });
  await options.last().click();
  await expect(page.getByRole('heading', { name: /^(Right:|No, it is) ZBLL/ })).toBeVisible();
});
