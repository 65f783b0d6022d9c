import { expect, test } from '../support/app.js';
import { addSmartCube } from '../support/bluetooth.js';
import { oracleFacelets } from '../support/oracle.js';

test('a cube that needs its MAC connects, is mirrored, drops out and is corrected', async ({ app, page }) => {
  const smart = await addSmartCube(page, { model: 'gan-gen2', scramble: 'F2 D' });
  await app.open();
  await app.button('Connect cube').click();
  await page.getByLabel('MAC address').fill(smart.cube.model.mac);
  await app.button('Connect').click();
  await app.poses('F2 D');
  await smart.turn("R L'", { atOnce: true });
  await app.poses('F2 D M');
  await smart.drop();
  await smart.turn('U');
  await expect(smart.handle).toHaveAttribute('data-facelets', oracleFacelets("F2 D R L' U"));
  await page.getByRole('button', { name: /^GAN12ui.*87%/ }).click();
  await app.button('It is solved').click();
  await smart.turn('B');
  await app.poses('B');
});

test('with no Web Bluetooth, the button says which browsers have it', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.bluetooth);
  await app.open();
  await app.button('Connect cube').click();
  await expect(app.dialog).toContainText('Chrome and Edge');
});
