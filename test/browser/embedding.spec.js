import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../support/app.js';
import { oracleFacelets } from '../support/oracle.js';
import { serveFolder } from '../support/static-host.js';

async function openPublish(app) {
  await app.open('#screen=studio&title=Sune&setup=F&alg=R_U');
  await app.button('Publish').click();
}

test('the downloaded player and the copied snippet play on another host, and from a file', async ({
  app,
  page,
}, info) => {
  await openPublish(app);
  await app.button('Copy the snippet').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Download player.js').click(),
  ]);
  await download.saveAs(info.outputPath('site/blog', download.suggestedFilename()));
  // The page names no encoding, and the player's Korean must survive that.
  const file = info.outputPath('site/blog/post.html');
  writeFileSync(file, `<!doctype html><html lang="ko">${await app.clipboard()}`);
  const host = await serveFolder(info.outputPath('site'));
  await page.goto('about:blank');
  const globals = await page.evaluate(() => Object.keys(window).filter((name) => name.length < 4));
  for (const address of [`${host.address}blog/post.html`, pathToFileURL(file).href]) {
    await page.goto(address);
    const player = page.locator('cubist-player');
    await expect(player).toHaveAttribute('data-facelets', oracleFacelets('F'));
    await player.getByRole('button', { name: '재생' }).click();
    await expect(player).toHaveAttribute('data-facelets', oracleFacelets('F R U'));
    // The minifier's short names stay inside the script.
    expect(await page.evaluate(() => Object.keys(window).filter((name) => name.length < 4))).toEqual(globals);
  }
  host.close();
});

test('offline, Studio says why there is no player to download', async ({ app, page, context }) => {
  await openPublish(app);
  await context.setOffline(true);
  await app.button('Download player.js').click();
  await expect(app.alert).toContainText('not kept for use offline');
  await context.setOffline(false);
  await Promise.all([page.waitForEvent('download'), app.button('Download player.js').click()]);
  await expect(app.alert).toBeHidden();
});
