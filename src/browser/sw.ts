// The service worker. It stores the whole app, but a language only once a page has used it.
import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** The first is sent by workbox-window, and the second by `offline.ts`. */
type Message = { type: 'SKIP_WAITING' } | { type: 'KEEP_LANGUAGE'; language: string };

interface WorkerEvent {
  readonly data: Message;
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript's library for workers cannot be used together with the DOM's.
declare const self: {
  /** The build replaces this with the list of the app's files. */
  readonly __WB_MANIFEST: { url: string; revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
};

const FILES = self.__WB_MANIFEST;
const LANGUAGE_SCRIPTS = FILES.filter(({ url }) => languageOfScript(url)).map(
  ({ url }) => new URL(url, location.href).href,
);
const APP_ADDRESSES = ['./', 'index.html'].map((path) => new URL(path, location.href).href);
const LANGUAGE_CACHE = `cubist-languages-${self.registration.scope}`;

precacheAndRoute(FILES.filter(({ url }) => !languageOfScript(url)));
cleanupOutdatedCaches();
// Only the app's own addresses, since a host may have other pages in the same folder.
registerRoute(
  ({ url }) => APP_ADDRESSES.includes(url.origin + url.pathname),
  createHandlerBoundToURL('index.html'),
);
registerRoute(
  ({ url }) => LANGUAGE_SCRIPTS.includes(url.href),
  async ({ request }) =>
    (await caches.match(request, { cacheName: LANGUAGE_CACHE, ignoreVary: true })) ?? fetch(request),
);

self.addEventListener('install', (event) => event.waitUntil(updateLanguages()));
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), deleteOldLanguages()]));
});
self.addEventListener('message', (event) => {
  if (event.data.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data.type === 'KEEP_LANGUAGE') event.waitUntil(storeLanguage(event.data.language));
});

/** `vite.config.ts` gives a language's script this name. */
function languageOfScript(url: string): string | undefined {
  return /\/language-([a-z]+)-[^/]+\.js$/.exec(url)?.[1];
}

async function storeLanguage(language: string | undefined): Promise<void> {
  const script = LANGUAGE_SCRIPTS.find((url) => languageOfScript(url) === language);
  const cache = await caches.open(LANGUAGE_CACHE);
  if (script && !(await cache.match(script, { ignoreVary: true }))) await cache.add(script);
}

/** A new version may first be opened offline, so it stores the languages that the old one had. */
async function updateLanguages(): Promise<void> {
  const stored = await (await caches.open(LANGUAGE_CACHE)).keys();
  await Promise.all(stored.map(({ url }) => storeLanguage(languageOfScript(url))));
}

async function deleteOldLanguages(): Promise<void> {
  const cache = await caches.open(LANGUAGE_CACHE);
  const old = (await cache.keys()).filter(({ url }) => !LANGUAGE_SCRIPTS.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}
