// Records the README's pictures and the app's icon from the built app: `npm run record`.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../test/support/chromium.js';

const server = await preview({ logLevel: 'silent', preview: { port: 0, host: '127.0.0.1' } });
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme: 'dark' });
await page.goto(server.resolvedUrls.local[0]);
await page.waitForSelector('canvas');
await page.fill('#moves', "R U F' L2 D B' U2");
await page.press('#moves', 'Enter');
await page.waitForSelector('[data-turning=false]');
await page.screenshot({ path: `${import.meta.dirname}/screenshot.png` });
await page.setViewportSize({ width: 512, height: 512 });
await page.setContent(
  `<body style="margin: 0; padding: 96px; background: #e4e6ee"><img width="320" src="icon.svg">`,
);
await page.screenshot({ path: `${import.meta.dirname}/public/icon-512.png` });
await browser.close();
await server.close();
