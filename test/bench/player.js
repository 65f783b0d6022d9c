// A page of forty players, beside a page of forty of cubing's twisty-player.
import { chromium } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { launchOptions } from '../support/chromium.js';
import { countGraphics, graphicsOf, passFrames } from '../support/graphics.js';
import { median, report } from './measure.js';
import { serveBoth } from './twisty.js';

const COUNT = 40;
const ROUNDS = 3;
const { ourAddress, theirAddress, close } = await serveBoth();
const browser = await chromium.launch(launchOptions());
const theirScript = (await (await fetch(theirAddress)).text()).match(/<script[^>]* src="([^"]+)"/)[1];
const SIDES = [
  { tag: 'cubist-player', address: ourAddress, script: 'player.js' },
  { tag: 'twisty-player', address: theirAddress, script: theirScript },
];

const pageOf = ({ tag, script }) =>
  `<!doctype html><style>body { margin: 0; display: flex; flex-wrap: wrap } ${tag} { width: 160px; height: 240px }</style>
  <script type="module" src="${script}"></script>${`<${tag} alg="R U R' U R U2 R'"></${tag}>`.repeat(COUNT)}`;

// A player's canvas gets its picture from WebGL, directly or as a copy.
function countPictures() {
  window.drawn = new Set();
  const ways = {
    drawImage: CanvasRenderingContext2D,
    drawElements: WebGL2RenderingContext,
    drawArrays: WebGL2RenderingContext,
  };
  for (const [name, { prototype }] of Object.entries(ways)) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      original.apply(this, values);
      window.drawn.add(this.canvas);
    };
  }
}

/** The window is large enough to show them all. */
async function measure(side) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1200 } });
  const sizes = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.addInitScript(countGraphics);
  await page.addInitScript(countPictures);
  await page.route(side.address, (route) => route.fulfill({ contentType: 'text/html', body: pageOf(side) }));
  await page.goto(side.address, { waitUntil: 'commit' });
  const allDrawn = (count) =>
    [...(window.drawn ?? [])].filter((canvas) => canvas.isConnected).length >= count;
  await page.waitForFunction(allDrawn, COUNT);
  // Drawing is only queued until a frame has been shown.
  await passFrames(page, 2);
  const ms = await page.evaluate(() => performance.now());
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const heap = (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
  const { contexts } = await graphicsOf(page);
  await page.close();
  return { ms, heap, kilobytes, contexts };
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) rounds.push([await measure(SIDES[0]), await measure(SIDES[1])]);

function compare(what, figure, digits, target, isMet) {
  const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side][figure])));
  report(
    what,
    `${ours.toFixed(digits)}, twisty-player ${theirs.toFixed(digits)}`,
    target,
    isMet?.(ours, theirs),
  );
}

compare('kB of gzipped JavaScript', 'kilobytes', 1, '178', (ours) => ours < 178);
compare('ms until all forty are drawn', 'ms', 0, 'sooner', (ours, theirs) => ours < theirs);
compare('WebGL contexts', 'contexts', 0, '1', (ours) => ours === 1);
compare('MB of heap', 'heap', 1);

await browser.close();
await close();
