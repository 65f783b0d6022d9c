import { readFileSync } from 'node:fs';
import { expect, SCRAMBLE, SETUP, test } from '../support/app.js';
import { inColours, oracleFacelets, oracleSolves } from '../support/oracle.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const inEntryOrder = (colours) =>
  [2, 1, 5, 4, 0, 3].flatMap((face) => [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => colours[9 * face + cell]));

test('a cube is painted with a mistake, mended, and followed to the end', async ({ app, page }) => {
  const truth = inColours(oracleFacelets(SCRAMBLE), 'WRGYOB');
  const typed = inEntryOrder(truth);
  typed[1] = typed[1] === 'W' ? 'R' : 'W';
  await app.open('#screen=solve');
  await app.tile('Enter it by hand');
  await page.keyboard.type(typed.slice(0, 20).join('').toLowerCase());
  await page.reload();
  await expect(page.getByText('the blue centre facing you, with white on top')).toBeVisible();
  await app
    .button({ W: 'white', Y: 'yellow', R: 'red', O: 'orange', G: 'green', B: 'blue' }[typed[20]])
    .click();
  await page.keyboard.type(typed.slice(21).join('').toLowerCase());
  await expect(app.alert).toContainText('Each colour must be on 9 stickers');
  await page
    .getByRole('button', { name: /^On the green face, the top middle sticker is \w+, not \w+\.$/ })
    .click();
  await app.button('Solve').click();
  await app.poses(SCRAMBLE);

  const solution = page.getByTestId('solution');
  const moves = (await solution.getAttribute('data-moves')).split(' ');
  expect(oracleSolves(`${SCRAMBLE} ${moves.join(' ')}`)).toBe(true);
  await app.keys('Space', 'Space');
  await page.reload();
  await expect(solution).toHaveAttribute('data-moves', moves.slice(1).join(' '));
  await app.stage.locator('canvas').click();
  for (let made = 2; made < moves.length; made++) await app.button('Next').click();
  await expect(app.status).toContainText('Solved.');
  await app.poses('');
});

test('a double tap on Solve stops at the hold, and Back returns to the painter', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('#screen=solve');
  await app.tile('Enter it by hand');
  const truth = inColours(oracleFacelets('R U'), 'WRGYOB');
  await page.keyboard.type(inEntryOrder(truth).join('').toLowerCase());
  await app.doubleTap(app.button('Solve'));
  await expect(page.getByTestId('solution')).toContainText('white on top and green facing you');
  await page.goBack();
  await expect(app.button('Solve')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Solve your cube' })).toBeVisible();
});

test('the algorithm sets are not fetched for Play or Solve', async ({ app, page }) => {
  const scripts = [];
  page.context().on('request', (request) => scripts.push(...(request.url().match(/assets\/.*\.js$/) ?? [])));
  const hasSets = () =>
    scripts.some((path) => readFileSync(`dist/web/${path}`, 'utf8').includes("R U2 R2 U' R2 U' R2 U2 R"));
  await app.open('', { scrambler: 'random-state' });
  await app.button('Scramble').click();
  await expect(page.getByTestId('setup')).toBeVisible();
  await app.more('Solve this cube');
  await expect(page.getByTestId('solution')).toHaveAttribute('data-moves', /\w/);
  expect(hasSets()).toBe(false);
  await app.go('Learn');
  await expect.poll(hasSets).toBe(true);
});

test('a cube is pasted, and a slip is found from its picture', async ({ app, page }) => {
  await app.open('#screen=solve');
  await app.tile('Paste it as text');
  await page.getByLabel('The cube as text').fill(oracleFacelets('R U').slice(1));
  await app.button('Solve').click();
  await expect(app.alert).toContainText('this has 53');
  await page.getByLabel('The cube as text').fill(oracleFacelets('R U'));
  await app.button('Solve').click();
  await expect(page.getByTestId('solution')).toContainText('white on top and green facing you');
  await app.keys('Space', 'Space');
  await app.button('My cube looks different').click();
  await app.button('Turned the other way').click();
  await expect(page.getByTestId('solution')).toHaveAttribute('data-moves', "U2 R'");
  await app.button('Options').click();
  await page.getByLabel('Method').selectOption('undo');
  await expect(app.alert).toContainText('needs the moves');
});

test('a search for a shorter solution can be stopped, and ends when the cube is turned', async ({
  app,
  page,
}) => {
  await app.open(`#${SETUP}${encodeURIComponent(` ${SCRAMBLE}`)}`);
  await app.type('solve');
  await app.button('Find shorter').click();
  await app.button('Stop').click();
  await app.button('Find shorter').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.type('M');
  await expect(app.alert).toContainText('You turned the cube');
  const moves = await page.getByTestId('solution').getAttribute('data-moves');
  expect(oracleSolves(`${SCRAMBLE} ${SCRAMBLE} M ${moves}`)).toBe(true);
});

test('on a phone, a typed turn’s notice comes into view', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('#screen=solve');
  await app.tile('Paste it as text');
  await page.getByLabel('The cube as text').fill(oracleFacelets('R U'));
  await app.button('Solve').click();
  await expect(page.getByTestId('solution')).toContainText('white on top');
  await app.type('L');
  await expect(app.button('Take it back')).toBeInViewport({ ratio: 1 });
});
