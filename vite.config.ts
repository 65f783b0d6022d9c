import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin, type UserConfig } from 'vite';

import { CONTENT_POLICY } from './src/cli/policy.ts';

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/browser',
  filename: 'sw.ts',
  injectRegister: false,
  manifest: {
    name: 'Cubist',
    short_name: 'Cubist',
    theme_color: '#14161d',
    background_color: '#14161d',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
    ],
  },
  injectManifest: {
    globPatterns: ['**/*.{js,css,html,woff2}'],
    rollupFormat: 'iife',
    // The worker has a build of its own, which does not follow `--logLevel`.
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
  },
});

// The service worker tells a language's script by its name.
function chunkFileNames({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const language = facadeModuleId?.match(/\/src\/text\/(\w+)\/index\.ts$/)?.[1];
  return language ? `assets/language-${language}-[hash].js` : 'assets/[name]-[hash].js';
}

// The scene has shaders of its own, but three's renderer would bring those of every stock material: over 20 kB
// gzipped. They are emptied, apart from the one that the renderer puts before each shader.
const withoutStockShaders: Plugin = {
  name: 'without-stock-shaders',
  load(id) {
    if (!/three\/src\/renderers\/shaders\/\w+\/(?!colorspace_pars_fragment)\w+\.glsl\.js/.test(id))
      return null;
    return "export const vertex = '', fragment = ''; export default '';";
  },
};

// The renderer always makes a manager for headsets. This one is never in use, which saves 4 kB gzipped.
const withoutHeadsets: Plugin = {
  name: 'without-headsets',
  load(id) {
    if (!id.endsWith('three/src/renderers/webxr/WebXRManager.js')) return null;
    return 'export class WebXRManager extends EventTarget { enabled = false; getEnvironmentBlendMode() {} dispose() {} }';
  },
};

// three notes its version on the window, and warns a page that has a copy of its own.
const withoutGlobalMark: Plugin = {
  name: 'without-global-mark',
  transform(code, id) {
    return id.endsWith('three/src/Three.Core.js')
      ? code.replace("typeof window !== 'undefined'", 'false')
      : null;
  },
};

// Not in development, where styles are put into the page as text.
const withContentPolicy: Plugin = {
  name: 'with-content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<meta name="viewport"',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />\n    $&`,
    ),
};

// Apart from the app's stylesheet, which a page opened as a file is refused.
const withNoticeStyles: Plugin = {
  name: 'with-notice-styles',
  apply: 'build',
  transformIndexHtml: (html) => html.replace('src/notice.css', 'notice.css'),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'notice.css', source: readFileSync('src/notice.css') });
  },
};

const threeFromSource = { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] };

const page: UserConfig = {
  // Relative addresses let the built app work from any folder of a static host.
  base: './',
  worker: { format: 'es' },
  publicDir: 'assets/public',
  plugins: [offline, withContentPolicy, withNoticeStyles, withoutStockShaders, withoutHeadsets],
  resolve: threeFromSource,
  optimizeDeps: { exclude: ['three'] },
  // One stylesheet, since a part's own would never be asked for again once it had failed to load.
  build: {
    outDir: 'dist/web',
    cssCodeSplit: false,
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { chunkFileNames } },
  },
};

// It is built after the page, into the same folder, so the service worker does not store it.
const player: UserConfig = {
  publicDir: false,
  plugins: [withoutStockShaders, withoutHeadsets, withoutGlobalMark],
  resolve: threeFromSource,
  build: {
    outDir: 'dist/web',
    emptyOutDir: false,
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: 'src/player/index.ts',
      // One function, so that it loads as a module and also as a plain script, which a page opened as a file needs.
      output: { entryFileNames: 'player.js', format: 'iife', strict: true },
    },
  },
};

const commandAndLibrary: UserConfig = {
  build: {
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        node: 'src/node.ts',
        cli: 'src/cli/main.ts',
        thread: 'src/cli/threads/thread.ts',
      },
      // Otherwise the library would also export whatever the other entries take from it.
      preserveEntrySignatures: 'strict',
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'player') return player;
  return isSsrBuild ? commandAndLibrary : page;
});
