import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { preview } from 'vite';
import { scramble } from '../../dist/node/index.js';
import { launchOptions } from '../support/chromium.js';
import { median, report } from './measure.js';

const solveAt = (_, at) => [
  [0, 9000 + ((at * 7919) % 9000)],
  scramble({ seed: at, scrambler: 'random-moves' }),
  '',
  1.6e9 + 1000 * at,
];
const file = join(mkdtempSync(join(tmpdir(), 'cubist-')), 'solves.txt');
writeFileSync(file, JSON.stringify({ session1: Array.from({ length: 100_000 }, solveAt) }));

const server = await preview({ logLevel: 'silent', preview: { port: 0, host: '127.0.0.1' } });
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en' });
page.setDefaultTimeout(300_000);
await page.goto(server.resolvedUrls.local[0]);
await page.getByRole('link', { name: 'Practice' }).click();
await page.getByRole('button', { name: 'History' }).click();
const start = performance.now();
await page.setInputFiles('input[type=file]', file);
await page.getByRole('button', { name: 'Add to my history' }).click();
await page.locator('caption', { hasText: '100,000 solves' }).waitFor();
const seconds = (performance.now() - start) / 1000;
report('importing 100,000 solves', `${seconds.toFixed(1)} s`, '3 s', seconds <= 3);

const openings = [];
for (let round = 0; round < 3; round++) {
  await page.getByRole('link', { name: 'Play' }).click();
  await page.reload();
  await page.waitForTimeout(2000);
  const opening = async () => {
    const clicked = performance.now();
    document.querySelector('[href$=practice]').click();
    while (!document.querySelector('caption')?.textContent.includes('100,000'))
      await new Promise(requestAnimationFrame);
    return performance.now() - clicked;
  };
  openings.push(await page.evaluate(opening));
}
report('opening Practice on them', `${median(openings).toFixed(0)} ms`, '1 s', median(openings) <= 1000);

await browser.close();
await server.close();
rmSync(dirname(file), { recursive: true });
