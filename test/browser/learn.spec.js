import { expect, test } from '../support/app.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";

test('the tutor leads from a scramble to the congratulation, past a wrong turn', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open(`#setup=${encodeURIComponent(SCRAMBLE)}`);
  await app.tab('Learn');
  const [stage, moves] = [page.locator('.stage-line [aria-current]'), page.locator('.parts b')];
  const follow = async () => {
    await expect(moves.first()).toHaveAttribute('aria-current', 'true');
    await app.type((await moves.allTextContents()).join(' '));
  };
  while ((await stage.textContent()) === 'Cross') await follow();
  const [before, lesson] = [await app.net(), await page.locator('.lesson').textContent()];
  await app.type('R');
  await expect(app.alert).toContainText('broke work');
  await expect(stage).toHaveText('Cross');
  await app.button('Go back').click();
  await expect(page.locator('.lesson')).toHaveText(lesson);
  await app.button('Show this step').click();
  await expect(page.locator('.lesson')).not.toHaveText(lesson);
  await app.button('Back a step').click();
  await expect.poll(() => app.net()).toBe(before);
  while (await stage.count()) await follow();
  await expect(app.status).toContainText('Congratulations');
});

test('hints come one at a time, and the notation lesson checks each move', async ({ app, page }) => {
  await app.open('#setup=R_U_R-_U_R_U2_R-');
  await app.tab('Learn');
  await page.getByLabel('Method').selectOption('cfop');
  await app.button('Let me try').click();
  const panel = page.getByRole('tabpanel');
  for (const [hint, words] of [
    ['the piece', 'All eight'],
    ['the case', 'OLL 26 (Antisune)'],
    ['the moves', 'Turns every top sticker up'],
  ]) {
    await expect(panel).not.toContainText(words);
    await app.button(`Hint: ${hint}`).click();
    await expect(panel).toContainText(words);
  }
  await app.button('First lesson: notation').click();
  await app.keys('r', 'u');
  await expect(panel).toContainText('another move');
  await app.button('Go back').click();
  await app.keys(
    'Shift+R',
    'u',
    'Shift+U',
    'f',
    'f',
    'f',
    'f',
    'l',
    'Shift+L',
    'd',
    'Shift+D',
    'b',
    'Shift+B',
    'y',
    'Shift+Y',
  );
  await expect(page.getByLabel('Method')).toBeVisible();
});
