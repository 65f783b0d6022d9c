import { Workbox } from 'workbox-window';
import type { Language } from '../text/language.ts';

async function update(worker: Workbox): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  // With none waiting, another tab has let the new version in, and only this page is still the old one.
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  worker.messageSkipWaiting();
}

/**
 * Keeps the app for use offline. A new version takes over at once if the page has not been touched yet;
 * otherwise `offer` is given the way to take it, so that no solve is cut short.
 */
export async function keepOffline(offer: (update: () => void) => void): Promise<void> {
  const worker = new Workbox('./sw.js');
  const onNewVersion = (): void => {
    if (navigator.userActivation?.hasBeenActive === false) void update(worker);
    else offer(() => void update(worker));
  };
  worker.addEventListener('waiting', () => {
    // On a slow device the very first worker waits for a moment too, and it is no new version.
    if (navigator.serviceWorker.controller) onNewVersion();
  });
  worker.addEventListener('controlling', ({ isUpdate }) => {
    if (isUpdate) onNewVersion();
  });
  document.addEventListener('visibilitychange', () => {
    // Offline, the check fails, and there is nothing to do about it.
    if (!document.hidden) worker.update().catch(() => undefined);
  });
  await worker.register();
}

/** Asks this version's service worker, and any newer one, to store a language that is in use. */
export async function keepLanguageOffline(language: Language): Promise<void> {
  const { active, waiting, installing } = await navigator.serviceWorker.ready;
  for (const worker of [active, waiting, installing])
    worker?.postMessage({ type: 'KEEP_LANGUAGE', language });
}
