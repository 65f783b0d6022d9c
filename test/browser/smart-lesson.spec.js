import { expect, test } from '../support/app.js';
import { addSmartCube } from '../support/bluetooth.js';
import { oracleFacelets } from '../support/oracle.js';
import { reportedFor } from '../support/smart-person.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a CFOP lesson with slices and a slip is finished with no press but to begin', async ({ app, page }) => {
  const cube = await addSmartCube(page);
  await app.open('#screen=learn&method=cfop');
  await cube.connect();
  // An H-perm on the yellow side, and then one pair taken out.
  await cube.turn("R2 L2 U R2 L2 D2 R2 L2 U R2 L2 R' D R");
  await page.getByRole('button', { name: /^Use my smart cube/ }).click();
  const lesson = page.getByTestId('lesson');
  await expect(lesson).toContainText('Hold your cube with yellow on top');
  const before = await lesson.getAttribute('data-moves');
  await cube.turn('U');
  await expect(lesson).toHaveAttribute('data-moves', "D'");
  await cube.turn("U'");
  await expect(lesson).toHaveAttribute('data-moves', before);

  const made = [];
  while (cube.facelets !== oracleFacelets('')) {
    await expect(app.stage).toHaveAttribute('data-turning', 'false');
    const left = await lesson.getAttribute('data-moves');
    made.push(left.split(' ')[0]);
    await cube.turn(reportedFor(made.at(-1), await app.stage.getAttribute('data-facelets')).join(' '), {
      atOnce: true,
    });
    await expect(lesson.and(page.locator(`[data-moves="${left}"]`))).toHaveCount(0);
  }
  expect(made).toContain('M2');
  await expect(app.status).toContainText('Congratulations');
});
