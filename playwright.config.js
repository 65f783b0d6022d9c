import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  // One more than two cores, since a browser spends some of its time waiting for frames.
  workers: 3,
  retries: 0,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    locale: 'en-GB',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    // Without a GPU, compositing and the browser's own pages take nearly half of a test's time.
    launchOptions: launchOptions(
      '--disable-gpu-compositing',
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI,SpareRendererForSitePerProcess',
    ),
  },
});
