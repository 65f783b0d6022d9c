import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { preview } from 'vite';
import { skipDrawing } from './graphics.js';
import { inColours, oracleFacelets } from './oracle.js';
import { netFaces, project, stickerPoint, takePicture } from './picture.js';

export { expect };

export const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
export const SETUP = `setup=${encodeURIComponent(SCRAMBLE)}`;

/** The page as a person meets it. */
export class App {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.stage = page.getByTestId('stage');
    this.box = page.locator('#moves');
    this.count = page.getByTestId('move-count');
    this.status = page.getByRole('status');
    this.alert = page.getByRole('alert');
    this.dialog = page.getByRole('dialog');
  }

  async open(path = '', settings) {
    // In a promise, since some tests block storage.
    const store = (stored) =>
      new Promise(
        () => (localStorage['cubist.settings'] ??= JSON.stringify({ version: 1, ...stored })),
      ).catch(() => undefined);
    // A random-state scramble is prepared at every load, and its tables would be a good part of a test's time.
    if (!this.hasOpened) await this.page.addInitScript(store, { scrambler: 'random-moves', ...settings });
    this.hasOpened = true;
    await this.page.goto(this.address + path);
    // Some screens have no 3D cube.
    await this.page.locator('canvas, .reading, .real-timer, .history, .recognition').first().waitFor();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses a button that Play keeps behind More. */
  async more(name) {
    if ((await this.button('More').getAttribute('aria-pressed')) === 'false')
      await this.button('More').click();
    await this.button(name).click();
  }

  tile(name) {
    return this.page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  }

  async go(name) {
    const link = this.page.getByRole('navigation').getByRole('link', { name });
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
  }

  async type(line) {
    await this.stage.waitFor();
    if (!(await this.box.isVisible())) await this.button('Net and moves').click();
    await this.box.fill(line);
    await this.box.press('Enter');
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async rest() {
    await expect(this.stage).toHaveAttribute('data-turning', 'false');
  }

  async net(faces) {
    return netFaces(await this.page.getByTestId('net').textContent(), faces);
  }

  /** The net comes to rest on what cubing.js makes of these moves. */
  async shows(moves, scheme) {
    await this.rest();
    await expect.poll(() => this.net()).toBe(inColours(oracleFacelets(moves), scheme));
  }

  /** The same for a screen that shows no net. */
  async poses(moves) {
    await this.rest();
    await expect(this.stage).toHaveAttribute('data-facelets', oracleFacelets(moves));
  }

  async pictureMatchesNet(faces = 'UFR', view) {
    await this.rest();
    await expect
      .poll(async () => (await takePicture(this.page)).faces(faces, view))
      .toBe(await this.net(faces));
  }

  /** Where a sticker is in the window. Its row and column may be fractions. */
  async pointOf(face, row, column, view) {
    const box = await this.stage.boundingBox();
    const { x, y } = project(stickerPoint(face, row, column), box, view);
    return { x: box.x + x, y: box.y + y };
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  async swipe({ x, y }, across, down) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (let step = 1; step <= 8; step++)
      await touch('touchMove', [{ x: x + (across * step) / 8, y: y + (down * step) / 8 }]);
    await touch('touchEnd', []);
  }

  /** Two taps of a finger, `gapMs` apart by their time stamps however slow the machine is. */
  async doubleTap(target, gapMs = 150) {
    // This scrolls until no bar covers it.
    await target.hover();
    const { x, y, width, height } = await target.boundingBox();
    await this.doubleTapAt({ x: x + width / 2, y: y + height / 2 }, gapMs);
  }

  async doubleTapAt(point, gapMs) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    const touch = (type, touchPoints, ms) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + ms) / 1000 });
    for (const ms of [0, gapMs]) {
      await touch('touchStart', [point], ms);
      await touch('touchEnd', [], ms + 20);
      await this.page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    }
  }

  timeline() {
    return this.page
      .locator('.move-list b')
      .allTextContents()
      .then((moves) => moves.slice(1).join(' '));
  }

  /** Presses Scramble, and gives its moves. */
  async scramble() {
    const shown = () => this.page.getByTestId('setup').allTextContents();
    const before = await shown();
    await this.button('Scramble').click();
    await expect.poll(shown).not.toEqual(before);
    await this.rest();
    return (await shown())[0];
  }

  async backup(name = 'Backup') {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.page.getByRole('button', { name }).first().click(),
    ]);
    return JSON.parse(readFileSync(await download.path(), 'utf8'));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

export const test = base.extend({
  address: [
    // Served from a sub-folder, as a static host would.
    async ({ browserName }, use) => {
      const server = await preview({
        base: `/${browserName}/cube/`,
        logLevel: 'silent',
        preview: { port: 0, host: '127.0.0.1' },
      });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, context, address }, use, { tags }) => {
    // Software WebGL is slow, so only a test that looks at pixels has it.
    if (!tags.includes('@pixels')) await context.addInitScript(skipDrawing);
    const thrown = [];
    page.on('pageerror', (error) => thrown.push(error.stack));
    await use(new App(page, address));
    expect(thrown).toEqual([]);
  },
});
