import { chromium } from '@playwright/test';
import assert from 'node:assert';
import { launchOptions } from '../support/chromium.js';
import { scriptBytes } from '../support/downloads.js';
import { countGraphics, graphicsOf, heapAfterTurns, passFrames } from '../support/graphics.js';
import { median, report } from './measure.js';
import { serveBoth } from './twisty.js';

const MOVES = "R U F' L D' B R' U' F L'";
const PLAY_MS = 2600;
/** Software WebGL takes the cores from the page at random, so single rounds differ by twice. */
const ROUNDS = 15;
const { ourAddress, theirAddress, close } = await serveBoth();
const browser = await chromium.launch(launchOptions());

async function newPage(deviceScaleFactor = 1) {
  // The canvas is 800 by 600 in a window of this size.
  const page = await browser.newPage({
    viewport: { width: 1293, height: 773 },
    deviceScaleFactor,
    serviceWorkers: 'block',
  });
  await page.addInitScript(countGraphics);
  await page.addInitScript(() => (localStorage['cubist.settings'] = '{"version":1,"welcomed":true}'));
  return page;
}

// Both are started from inside the page and left alone, so that no driver's script is counted.
async function playOurs(page) {
  await page.evaluate((moves) => {
    const box = Object.assign(document.querySelector('#moves'), { value: moves });
    box.dispatchEvent(new Event('input'));
    box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  }, MOVES);
  await page.waitForTimeout(PLAY_MS);
}

async function playTheirs(page) {
  await page.evaluate((alg) => {
    const player = Object.assign(document.querySelector('twisty-player'), { alg, tempoScale: 1000 / 260 });
    player.jumpToStart({ flash: false });
    player.play();
  }, MOVES);
  await page.waitForTimeout(PLAY_MS);
}

// From a sampling profile, which also sees what runs in promises.
function scriptMs({ nodes, samples, timeDeltas }) {
  const notScript = nodes
    .filter(({ callFrame }) => /^\((idle|program)\)$/.test(callFrame.functionName))
    .map(({ id }) => id);
  return samples.reduce((sum, id, at) => sum + (notScript.includes(id) ? 0 : timeDeltas[at] / 1000), 0);
}

async function measure(address, play, pixelRatio) {
  const page = await newPage(pixelRatio);
  await page.goto(address);
  await page.waitForFunction(() => window.graphics.draws > 0);
  const sizeOf = ({ clientWidth, clientHeight }) => [clientWidth, clientHeight];
  if (play === playOurs) assert.deepEqual(await page.locator('canvas').evaluate(sizeOf), [800, 600]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Profiler.enable');
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await devtools.send('Profiler.start');
    const before = await graphicsOf(page);
    await play(page);
    const after = await graphicsOf(page);
    const { profile } = await devtools.send('Profiler.stop');
    const frames = after.frames - before.frames;
    rounds.push({
      rate: (1000 * frames) / PLAY_MS,
      script: scriptMs(profile) / frames,
      draws: (after.draws - before.draws) / frames,
    });
    await page.waitForTimeout(500);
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

for (const pixelRatio of [1, 2]) {
  console.log(` at pixel ratio ${pixelRatio}`);
  const [ours, theirs] = [
    await measure(ourAddress, playOurs, pixelRatio),
    await measure(theirAddress, playTheirs, pixelRatio),
  ];
  const beside = (figure, digits) =>
    `${ours[figure].toFixed(digits)}, twisty-player ${theirs[figure].toFixed(digits)}`;
  const ratio = (figure) => ours[figure] / theirs[figure];
  report('draw calls a frame', beside('draws', 1), '8', ours.draws <= 8);
  report('draw calls when idle', beside('idle', 0), '0', ours.idle === 0);
  report(
    'ms of JavaScript a frame',
    `${beside('script', 2)}, ${ratio('script').toFixed(2)}×`,
    '0.3×',
    ratio('script') <= 0.3,
  );
  report(
    'frames a second',
    `${beside('rate', 1)}, ${ratio('rate').toFixed(1)}×`,
    '1.5×',
    ratio('rate') >= 1.5,
  );
}

const page = await newPage();
const { panel, firstFrame } = await scriptBytes(page, ourAddress);
report('gzipped JavaScript before typing works', `${(panel / 1000).toFixed(1)} kB`, '60 kB', panel <= 60_000);
report(
  'gzipped JavaScript before the first frame',
  `${(firstFrame / 1000).toFixed(1)} kB`,
  '190 kB',
  firstFrame <= 190_000,
);
const warm = { heap: await heapAfterTurns(page, 10_000), ...(await graphicsOf(page)) };
const grown = (await heapAfterTurns(page, 10_000)) - warm.heap;
const objects = (await graphicsOf(page)).objects - warm.objects;
// The engine goes on compiling, which takes about this much; 20 bytes kept for each turn would exceed it.
report(
  'growth over 10,000 turns',
  `${(grown / 1000).toFixed(0)} kB of heap, ${objects} GPU objects`,
  'none',
  objects === 0 && grown < 200_000,
);

await browser.close();
await close();
