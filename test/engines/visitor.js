// The page as a person meets it, over either engine's driver.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { seenAfter } from '../support/films.js';
import { oracleFacelets } from '../support/oracle.js';
import { pictureOf } from '../support/picture.js';
import { until } from './until.js';

export const DESK = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 844 };
export const STAGE = '[data-testid=stage]';

export class Visitor {
  constructor(driver, address, folder) {
    Object.assign(this, { driver, address, folder });
  }

  /** By way of another document, since a new fragment alone would not load the page afresh. */
  async open(fragment, language = 'en') {
    await this.driver.goto('about:blank');
    await this.driver.goto(`${this.address}#lang=${language}&${fragment}`);
    await this.driver.evaluate(watchPage);
    await this.find('nav');
  }

  /** Waits for an element in sight, and gives its box, words and attributes. */
  find(selector, name = '') {
    return until(async () => {
      const found = await this.driver.evaluate(describe, selector, name, false);
      return found ?? assert.fail(`There is no ${selector} ${name}`);
    });
  }

  reads(selector, pattern, patienceMs) {
    const words = (all) => Array.from(document.querySelectorAll(all), (each) => each.textContent).join('\n');
    return until(async () => assert.match(await this.driver.evaluate(words, selector), pattern), patienceMs);
  }

  has(selector, attribute, value) {
    return until(async () => assert.equal((await this.find(selector)).attributes[attribute], value));
  }

  async click(selector, name = '') {
    const { x, y, width, height } = await until(async () => {
      const found = await this.driver.evaluate(describe, selector, name, true);
      return found ?? assert.fail(`There is no ${selector} ${name} to click`);
    });
    await this.driver.stroke([{ x: x + width / 2, y: y + height / 2 }]);
  }

  press(name) {
    return this.click('button', name);
  }

  keys(...keys) {
    return this.driver.keys(keys.flatMap((key) => ['down', 'up'].map((way) => [way, key])));
  }

  async type(selector, text) {
    await this.click(selector);
    await this.keys(...text);
  }

  async poses(moves) {
    await this.has(STAGE, 'data-facelets', oracleFacelets(moves));
    await this.has(STAGE, 'data-turning', 'false');
  }

  /** The pixels show the cube after these moves. */
  draws(selector, moves, scheme) {
    return until(async () => {
      const { x, y, width, height } = await this.find(selector);
      const [left, top, across, down] = [x, y, width, height].map(Math.floor);
      const part = sharp(await this.driver.screenshot()).extract({ left, top, width: across, height: down });
      assert.equal(pictureOf(PNG.sync.read(await part.toBuffer())).faces('UFR'), seenAfter(moves, scheme));
    });
  }

  /** Waits for the file that the page hands over to be saved. */
  async download() {
    const take = () => window.watched.files.shift() ?? null;
    const file = await until(
      async () => (await this.driver.evaluate(take)) ?? assert.fail('No file came'),
      120_000,
    );
    return { name: file.name, bytes: Buffer.from(file.url.split(',').at(-1), 'base64') };
  }

  /** Keeps a picture at each width, and checks that nothing spills sideways. */
  async photograph(name) {
    for (const [kind, size] of Object.entries({ phone: PHONE, desk: DESK })) {
      await this.driver.resize(size);
      await until(
        async () => assert.deepEqual(await this.driver.evaluate(widths), [size.width, size.width]),
        5000,
      );
      assert.deepEqual(await this.driver.evaluate(coveredHeadings), []);
      await this.keep(`${name}-${kind}`);
    }
  }

  async keep(name) {
    writeFileSync(join(this.folder, `${name}.png`), await this.driver.screenshot());
  }

  admittedLacks() {
    return this.driver.evaluate(() =>
      Array.from(document.querySelectorAll('[data-lacking]'), (line) => line.dataset.lacking),
    );
  }

  faults() {
    return this.driver.evaluate(() => window.watched.faults);
  }
}

// The functions below run in the page.

async function widths() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return [innerWidth, document.documentElement.scrollWidth];
}

/** The headings that a picture has spilt over. */
function coveredHeadings() {
  const boxOf = (element) => element.getBoundingClientRect();
  const pictures = Array.from(document.querySelectorAll('main svg[data-view]'), boxOf);
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return [...document.querySelectorAll('main h2')]
    .filter((heading) => pictures.some((picture) => overlap(picture, boxOf(heading))))
    .map((heading) => heading.textContent);
}

/** A space and a slash in the selector lead into a shadow tree. */
function describe(selector, name, isToBeClicked) {
  const [inner, host] = selector.split(' / ').reverse();
  const root = host ? document.querySelector(host).shadowRoot : document;
  const nameOf = (each) => (each.getAttribute('aria-label') ?? each.textContent).trim();
  const shown = [...root.querySelectorAll(inner)].filter((each) => each.getClientRects().length > 0);
  const element =
    shown.find((each) => nameOf(each) === name) ?? shown.find((each) => nameOf(each).startsWith(name));
  if (!element) return null;
  if (isToBeClicked) element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const isReachable = element.contains(root.elementFromPoint(x + width / 2, y + height / 2));
  if (isToBeClicked && (!isReachable || element.matches(':disabled, [aria-disabled=true]'))) return null;
  const attributes = Object.fromEntries(Array.from(element.attributes, (each) => [each.name, each.value]));
  return { x, y, width, height, attributes, value: element.value ?? null };
}

/** Files are taken at the link, since MiniBrowser would ask where to save them. */
function watchPage() {
  const watched = { faults: [], files: [] };
  window.watched = watched;
  addEventListener('error', ({ message }) => watched.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => watched.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) =>
    watched.faults.push(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => watched.files.push({ name: this.download, url: reader.result });
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}
