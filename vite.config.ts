import { defineConfig, type ViteUserConfig } from 'vitest/config';

const page: ViteUserConfig = {
  // Relative addresses let the built app work from any folder of a static host.
  base: './',
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 700, modulePreload: { polyfill: false } },
  test: { include: ['test/unit/**/*.test.js', 'test/command/**/*.test.js'], testTimeout: 120_000 },
};

const commandAndLibrary: ViteUserConfig = {
  build: {
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandAndLibrary : page));
