import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the built app work from any folder of a static host.
  base: './',
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 700, modulePreload: { polyfill: false } },
  test: { include: ['test/unit/**/*.test.js'], testTimeout: 120_000 },
});
