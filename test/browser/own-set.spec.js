import { expect, test } from '../support/app.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const SHEET = "Name\tAlgorithm\n<b>UB</b>\t[R U R’, D]\nbroken\tR U Я U R\nLD\tU: [R' D R, U2]";

test('a pasted sheet becomes a set that is shared, deleted, brought back and drilled', async ({
  app,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await app.open('#screen=learn&page=library');
  expect(fetched.join()).not.toContain('papaparse');
  await app.button('Your own set').click();
  await page.getByLabel('Name of the set').fill('Corners');
  await page.getByLabel('Algorithms, a line each').fill(SHEET);
  await expect(page.getByText(/^Line 3, “R U Я U R”/)).toBeVisible();
  await app.button('Add 2 cases').click();
  const row = page.getByRole('button', { name: /^<b>UB<\/b>/ });
  await expect(row.locator('svg')).toHaveAttribute('data-view', 'net');

  await app.button('Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await app.button('Delete').click();
  await expect(row).toBeHidden();
  await page.reload();
  await app.button('Bring back “Corners”').click();
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Add this shared set?' })).toBeVisible();
  await app.button('Add 2 cases').click();
  await expect(app.button('Corners')).toHaveCount(1);

  await app.button('Drill').click();
  await expect(page.getByRole('heading', { name: 'Solve pieces just as they lie' })).toBeVisible();
});
