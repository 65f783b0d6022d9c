import { defineConfig } from 'vitest/config';

// Vitest reads every import through a getter, which slows the solvers' inner loops several times over. No export in
// src/ is ever reassigned, so once a module has run, its getters can become plain values.
const PLAIN_EXPORTS = `
  for (const [name, value] of Object.entries(__vite_ssr_exports__))
    Object.defineProperty(__vite_ssr_exports__, name, { value });`;

const withPlainExports = {
  name: 'with-plain-exports',
  transform: (code, id) =>
    /\/src\/(cube|solve|learn|vision|notation)\/.*\.ts$/.test(id)
      ? { code: code + PLAIN_EXPORTS, map: null }
      : null,
};

const testTimeout = 120_000;

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        plugins: [withPlainExports],
        // Files share a worker's modules, so each is loaded, and each table made, only once.
        test: {
          name: 'unit',
          include: ['test/unit/**/*.test.js'],
          setupFiles: ['src/text/all-languages.ts'],
          testTimeout,
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
        },
      },
      { test: { name: 'command', include: ['test/command/**/*.test.js'], testTimeout } },
      { test: { name: 'install', include: ['test/install/**/*.test.js'], testTimeout } },
    ],
  },
});
