import { expect, inColours, test } from '../support/app.js';
import { oracleFacelets } from '../support/oracle.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";

test('a cube is painted with a mistake, mended, solved and played to the end', async ({ app, page }) => {
  const truth = inColours(oracleFacelets(SCRAMBLE), 'WRGYOB');
  const typed = [2, 1, 5, 4, 0, 3].flatMap((face) =>
    [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => truth[9 * face + cell]),
  );
  typed[1] = typed[1] === 'W' ? 'R' : 'W';
  await app.open();
  await app.tab('Solve');
  await app.button('Enter your own cube').click();
  await page.keyboard.type(typed.slice(0, 20).join('').toLowerCase());
  await page.reload();
  await expect(page.getByText('the blue centre facing you and the white centre on top')).toBeVisible();
  await page.keyboard.type(typed.slice(20).join('').toLowerCase());
  await expect(app.alert).toContainText('Each colour must be on 9 stickers');
  await page
    .getByRole('button', { name: /^The sticker on the front face, row 1, column 2 becomes \w+$/ })
    .click();
  await app.button('Use this cube').click();
  await app.shows(SCRAMBLE, 'WRGYOB');
  await app.pictureMatchesNet();

  await app.button('Solve').click();
  await app.button('Next move').click();
  await page.reload();
  await expect(page.locator('.in-words li').first()).toContainText('Turn the');
  await page.getByLabel('Playback speed').selectOption('8');
  await app.button('Play').click();
  await expect(app.status).toContainText('Solved.');
  await app.shows('', 'WRGYOB');
  await expect(app.count).toHaveText('0');
});

test('the 3D cube can be painted, and a cube pasted', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open();
  await app.tab('Solve');
  await app.button('Enter your own cube').click();
  await app.button('red, 8 left').click();
  const sticker = page.getByRole('button', { name: 'front face, row 3, column 1' });
  await expect(async () => {
    const { x, y } = await app.pointOf('F', 2, 0, { yaw: 14, pitch: 18 });
    await page.mouse.click(x, y);
    await expect(sticker).toHaveAccessibleName(/red/, { timeout: 1000 });
  }).toPass();
  await page.getByLabel('Or paste it as text').fill(oracleFacelets('R U').slice(1));
  await app.button('Read').click();
  await expect(app.alert).toContainText('this has 53');
  await page.getByLabel('Or paste it as text').fill(oracleFacelets('R U'));
  await app.button('Read').click();
  await app.shows('R U');
  await page.getByLabel('Method').selectOption('undo');
  await app.button('Solve').click();
  await expect(page.getByRole('tabpanel')).toContainText('needs the moves');
});

test('a search can be stopped, and is dropped when the cube changes', async ({ app, page }) => {
  await app.open(`#setup=${encodeURIComponent(`${SCRAMBLE} ${SCRAMBLE}`)}`);
  await app.type('solve');
  await app.button('Find shorter').click();
  await app.button('Stop').click();
  await app.button('Find shorter').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.type('R');
  await expect(page.getByRole('tabpanel')).toContainText('The cube changed');
  expect(await app.timeline()).toBe('R');
});

test('a key pressed while the first scramble is still being found comes after it', async ({ app, page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/worker-*.js', (route) => released.then(() => route.continue()));
  await app.open();
  await app.keys('Space', 'r');
  await expect(app.stage).toHaveAttribute('data-turning', 'true');
  release();
  await app.shows(`${await page.getByTestId('setup').textContent()} R`);
});
