// Records the README's pictures and the app's icon from the built app: `npm run record`.
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { preview } from 'vite';
import { launchOptions } from '../test/support/chromium.js';

const server = await preview({ logLevel: 'silent', preview: { port: 0, host: '127.0.0.1' } });
const browser = await chromium.launch(launchOptions());
const [address] = server.resolvedUrls.local;
const viewport = { width: 1280, height: 720 };
const page = await browser.newPage({ viewport, colorScheme: 'dark', deviceScaleFactor: 0.75 });
await page.clock.install();
await page.goto(address);
await page.waitForSelector('canvas');
// The page's clock moves only between frames, so the film is smooth however slow the machine.
await page.clock.pauseAt(Date.now() + 60_000);

const FRAME_MS = 70;
const frames = [];
async function film(ms) {
  for (let passed = 0; passed < ms; passed += FRAME_MS) {
    await page.clock.runFor(FRAME_MS);
    frames.push(await page.screenshot());
  }
}

for (const line of ["R U F' L2 D", "D' L2 F U' R'"]) {
  await page.fill('#moves', line);
  await film(500);
  await page.press('#moves', 'Enter');
  await film(1600);
}
await film(2600);

await sharp(frames, { join: { animated: true } })
  .gif({ delay: frames.map(() => FRAME_MS), dither: 0 })
  .toFile(`${import.meta.dirname}/cubist.gif`);

const learn = await browser.newPage({ viewport, reducedMotion: 'reduce' });
await learn.goto(`${address}#screen=learn&setup=z2_L_U_L-_U2_R_U-_R-_U`);
await learn.getByRole('button', { name: 'Next' }).click();
await learn.waitForSelector('.parts');
await learn.waitForSelector('canvas');
await learn.screenshot({ path: `${import.meta.dirname}/screenshot.png` });

const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
await icon.setContent(
  `<body style="margin: 0; padding: 96px; background: #eceef4"><img width="320" src="${address}icon.svg">`,
);
await icon.screenshot({ path: `${import.meta.dirname}/public/icon-512.png` });

await browser.close();
await server.close();
