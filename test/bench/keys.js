import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../support/chromium.js';
import { median, report } from './measure.js';

const server = await preview({ logLevel: 'silent', preview: { port: 0, host: '127.0.0.1' } });
const browser = await chromium.launch(launchOptions());

/** The time of a key press, with the page's update, once so many moves are on the timeline. */
async function pressMs(moves) {
  const page = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce' });
  await page.goto(`${server.resolvedUrls.local[0]}#alg=(R_U)${moves / 2}`);
  await page.waitForSelector('canvas');
  const rounds = await page.evaluate(async () => {
    const times = [];
    for (let round = 0; round < 15; round++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const start = performance.now();
      for (const key of 'rufldbrufl') {
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        await new Promise(queueMicrotask);
      }
      times.push((performance.now() - start) / 10);
    }
    return times;
  });
  await page.close();
  return median(rounds);
}

const [early, late] = [await pressMs(10), await pressMs(100_000)];
report(
  'a key press from move 10 and from move 100,000',
  `${early.toFixed(2)} and ${late.toFixed(2)} ms`,
  'within 1.5×',
  late <= 1.5 * early,
);

await browser.close();
await server.close();
