// Firefox, through WebDriver BiDi. webkit.js gives the same driver.
import { launch } from 'puppeteer-core';
import { pathOf } from './programs.js';

export async function startFirefox(env) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: pathOf('firefox-esr'),
    // Headless, it has no WebGL.
    headless: false,
    env,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  const [page] = await browser.pages();
  return { version: await browser.version(), ...driverOf(page), close: () => browser.close() };
}

function driverOf(page) {
  return {
    goto: (address) => page.goto(address),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    keys: async (strokes) => {
      for (const [way, key] of strokes) await page.keyboard[way](key);
    },
    stroke: async ([first, ...rest]) => {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    upload: async (selector, paths) => (await page.$(selector)).uploadFile(...paths),
    resize: (size) => page.setViewport(size),
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}
