import { chromium } from '@playwright/test';
import assert from 'node:assert';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { launchOptions } from '../support/chromium.js';
import { scriptBytes } from '../support/downloads.js';
import { countGraphics, graphicsOf, heapAfterTurns, passFrames } from '../support/graphics.js';
import { median, report } from './measure.js';

const MOVES = "R U F' L D' B R' U' F L'";
const served = { logLevel: 'silent', preview: { port: 0, host: '127.0.0.1' } };
const outDir = join(import.meta.dirname, '../../node_modules/.cache/twisty');
const peer = {
  ...served,
  configFile: false,
  root: join(import.meta.dirname, 'peers/twisty'),
  build: { outDir, emptyOutDir: true },
};
await build(peer);
const servers = [await preview(served), await preview(peer)];
const [ourAddress, theirAddress] = servers.map((server) => server.resolvedUrls.local[0]);
const browser = await chromium.launch(launchOptions());

async function newPage() {
  // The stage is 800 by 600 in a window of this size.
  const page = await browser.newPage({ viewport: { width: 1224, height: 692 }, serviceWorkers: 'block' });
  await page.addInitScript(countGraphics);
  return page;
}

async function playOurs(page) {
  await page.fill('#moves', MOVES);
  await page.press('#moves', 'Enter');
  await page.waitForSelector('[data-turning=false]');
}

const playTheirs = (page) =>
  page.evaluate(async (alg) => {
    const player = Object.assign(document.querySelector('twisty-player'), { alg, tempoScale: 1000 / 260 });
    player.jumpToStart({ flash: false });
    player.play();
    await new Promise((resolve) => setTimeout(resolve, 2600));
  }, MOVES);

async function measure(address, play) {
  const page = await newPage();
  await page.goto(address);
  await page.waitForFunction(() => window.graphics.draws > 0);
  if (play === playOurs)
    assert.deepEqual(await page.locator('canvas').boundingBox(), { x: 0, y: 0, width: 800, height: 600 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const sample = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const seconds = (wanted) => metrics.find(({ name }) => name === wanted).value;
    return { ...(await graphicsOf(page)), script: seconds('ScriptDuration'), time: seconds('Timestamp') };
  };
  const rounds = [];
  for (let round = 0; round < 7; round++) {
    const before = await sample();
    await play(page);
    const after = await sample();
    const per = (figure, unit) => (after[figure] - before[figure]) / (after[unit] - before[unit]);
    rounds.push({
      rate: per('frames', 'time'),
      script: 1000 * per('script', 'frames'),
      draws: per('draws', 'frames'),
    });
  }
  await passFrames(page, 30);
  const rested = await graphicsOf(page);
  await passFrames(page, 60);
  const idle = (await graphicsOf(page)).draws - rested.draws;
  await page.close();
  return {
    idle,
    ...Object.fromEntries(
      Object.keys(rounds[0]).map((figure) => [figure, median(rounds.map((round) => round[figure]))]),
    ),
  };
}

const [ours, theirs] = [await measure(ourAddress, playOurs), await measure(theirAddress, playTheirs)];
const beside = (figure, digits) =>
  `${ours[figure].toFixed(digits)}, twisty-player ${theirs[figure].toFixed(digits)}`;
const ratio = (figure) => ours[figure] / theirs[figure];
report('draw calls a frame', beside('draws', 0), '8', ours.draws <= 8);
report('draw calls when idle', beside('idle', 0), '0', ours.idle === 0);
report(
  'ms of JavaScript a frame',
  `${beside('script', 2)}, ${ratio('script').toFixed(2)}×`,
  '0.25×',
  ratio('script') <= 0.25,
);
report('frames a second', `${beside('rate', 1)}, ${ratio('rate').toFixed(1)}×`, '1.5×', ratio('rate') >= 1.5);

const page = await newPage();
const { panel, firstFrame } = await scriptBytes(page, ourAddress);
report('gzipped JavaScript before typing works', `${(panel / 1000).toFixed(1)} kB`, '50 kB', panel <= 50_000);
report(
  'gzipped JavaScript before the first frame',
  `${(firstFrame / 1000).toFixed(1)} kB`,
  '200 kB',
  firstFrame <= 200_000,
);
const warm = { heap: await heapAfterTurns(page, 10_000), ...(await graphicsOf(page)) };
const grown = (await heapAfterTurns(page, 10_000)) - warm.heap;
const objects = (await graphicsOf(page)).objects - warm.objects;
report(
  'growth over 10,000 turns',
  `${(grown / 1000).toFixed(0)} kB of heap, ${objects} GPU objects`,
  'none',
  objects === 0 && grown < 200_000,
);

await browser.close();
await Promise.all(servers.map((server) => server.close()));
