// The player as a stranger meets it: from the packed package, on a page of another origin with a strict policy.
import { test as base, expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { seenAfter } from '../support/films.js';
import { countGraphics, graphicsOf, passFrames } from '../support/graphics.js';
import { oracleFacelets } from '../support/oracle.js';
import { pictureOf } from '../support/picture.js';

const ROOT = join(import.meta.dirname, '../..');
const HOSTILE = '<img src=x onerror=alert(1)>';

/** From a copy with no scripts, so that no npm rebuilds dist/ under the other tests. */
function unpackInto(folder) {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const run = (command, ...words) => execFileSync(command, words, { cwd: folder, encoding: 'utf8' });
  run('tar', '-xzf', run('npm', 'pack', '--ignore-scripts', '--silent').trim());
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return join(folder, 'package');
}

const test = base.extend({
  script: [
    async ({ browserName }, use) => {
      const folder = mkdtempSync(join(tmpdir(), `cubist-${browserName}-`));
      const command = [join(unpackInto(folder), 'dist/node/cli.js'), 'web', '--port', '0', '--no-open'];
      const server = spawn(process.execPath, command);
      await use(`${String((await once(server.stdout, 'data'))[0]).trim()}player.js`);
      server.kill();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  host: async ({ page, script }, use) => {
    const policy = `default-src 'none'; script-src ${script}; require-trusted-types-for 'script'`;
    const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': policy };
    let html;
    const server = createServer((_, response) => response.writeHead(200, headers).end(html));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    await page.addInitScript(countGraphics);
    await use(async (body) => {
      const scripts = [script, `${script}?again`].map(
        (src) => `<script type="module" src="${src}"></script>`,
      );
      html = `<!doctype html><html lang="en">${scripts.join('')}${body}`;
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return page.locator('cubist-player');
    });
    server.close();
    expect(complaints).toEqual([]);
  },
});
test.describe.configure({ mode: 'default' });

const holds = (player, moves) => expect(player).toHaveAttribute('data-facelets', oracleFacelets(moves));
const seenIn = async (player) =>
  pictureOf(PNG.sync.read(await player.locator('canvas').screenshot())).faces('UFR');
const draws = (player, moves) => expect.poll(() => seenIn(player)).toBe(seenAfter(moves));
const set = (player, name, value) =>
  player.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

test(
  'it plays, steps, scrubs and orbits, and leaves its host alone',
  { tag: '@pixels' },
  async ({ page, host }) => {
    await page.addInitScript(() => (window.before = Object.keys(window)));
    const player = await host(`<cubist-player setup="F" alg="R U" at="0"></cubist-player>`);
    await draws(player, 'F');
    await player.getByRole('button', { name: 'Play' }).click();
    await holds(player, 'F R U');
    await player.getByRole('button', { name: 'Step back' }).click();
    await draws(player, 'F R');
    await player.focus();
    await page.keyboard.press('Home');
    await holds(player, 'F');
    await player.getByRole('slider').fill('1.8');
    await draws(player, 'F R U');
    await player.locator('canvas').dragTo(player.locator('canvas'), { targetPosition: { x: 20, y: 150 } });
    await expect.poll(() => seenIn(player)).not.toBe(seenAfter('F R U'));
    await page.keyboard.press('0');
    await set(player, 'setup', 'U2');
    await set(player, 'mask', 'pll');
    await expect.poll(() => seenIn(player)).toBe('WWWWWWWWWBBB?G????OOO?R????');
    const traces = () => [
      ...Object.keys(window).filter(
        (name) => !/^(before$|graphics$|__p)/.test(name) && !window.before.includes(name),
      ),
      ...Object.keys(localStorage),
      ...document.styleSheets,
      ...document.adoptedStyleSheets,
    ];
    expect(await page.evaluate(traces)).toEqual([]);
  },
);

test('hostile text stays text, and faults are told in the page’s language', async ({ host }) => {
  const players = await host(`<cubist-player title="${HOSTILE}" alg="R // ${HOSTILE}"></cubist-player>
    <div lang="ko-KR"><cubist-player alg="${HOSTILE}"></cubist-player></div>`);
  await expect(players.first().getByText(HOSTILE)).toBeVisible();
  await holds(players.first(), 'R');
  await expect(players.last().getByRole('alert')).toContainText('alg: 1행 1열 “<');
  await expect(players.locator('img')).toHaveCount(0);
  await set(players.last(), 'alg', 'U');
  await expect(players.last().getByRole('button', { name: '재생' })).toBeVisible();
  await expect(players.getByRole('alert')).toHaveCount(0);
});

test(
  'forty share one context, which may be lost and is freed',
  { tag: '@pixels' },
  async ({ page, host }) => {
    await page.addInitScript(() => {
      const { clear } = Object.getOwnPropertyDescriptors(WebGL2RenderingContext.prototype);
      WebGL2RenderingContext.prototype.clear = function (mask) {
        window.lastContext = this;
        clear.value.call(this, mask);
      };
    });
    const players = await host(`${'<cubist-player alg="R"></cubist-player>'.repeat(39)}
    <cubist-player alg="F U" at="1" autoplay></cubist-player>`);
    const [first, unseen, last] = [0, 20, 39].map((index) => players.nth(index));
    await draws(first, 'R');
    await expect(players.nth(5).locator('canvas')).toHaveAttribute('width', '320');
    await passFrames(page, 10);
    const rested = await graphicsOf(page);
    await set(unseen, 'alg', 'L D');
    await unseen.evaluate((player) => player.play());
    await holds(unseen, 'L D');
    await holds(last, 'F');
    expect(await graphicsOf(page)).toMatchObject({ contexts: 1, draws: rested.draws });

    await page.mouse.move(100, 100);
    await page.mouse.wheel(0, 9000);
    await holds(last, 'F U');
    await page.evaluate(() => window.lastContext.getExtension('WEBGL_lose_context').loseContext());
    await set(last, 'alg', 'B');
    await holds(last, '');
    await draws(last, 'B');

    const kept = await last.elementHandle();
    await page.evaluate(() => document.body.replaceChildren());
    await expect.poll(() => graphicsOf(page)).toMatchObject({ contexts: 2, lostContexts: 2 });
    await kept.evaluate((player) => document.body.append(player));
    await draws(first, 'B');
  },
);

test('one that is off screen is drawn for print', { tag: '@pixels' }, async ({ page, host }) => {
  const player = await host(`${'<br>'.repeat(150)}<cubist-player alg="R"></cubist-player>`);
  await holds(player, 'R');
  await passFrames(page, 3);
  expect((await page.pdf()).toString('latin1')).toContain('/Subtype /Image');
  await expect(player.locator('canvas')).toHaveAttribute('width', '0');
});

test('without WebGL it says so, and still follows the moves', async ({ page, host }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const player = await host('<cubist-player alg="R U" at="0" autoplay></cubist-player>');
  await expect(player.getByRole('alert')).toContainText('WebGL');
  await holds(player, 'R U');
});
