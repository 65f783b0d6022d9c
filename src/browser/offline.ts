import { Workbox } from 'workbox-window';

/**
 * Keeps the app for use offline. A new version takes over at once if the page has not been touched yet;
 * otherwise `offer` is given the way to take it, so that no solve is cut short.
 */
export async function keepOffline(offer: (update: () => void) => void): Promise<void> {
  const worker = new Workbox('./sw.js');
  const update = (): void => {
    worker.addEventListener('controlling', () => location.reload());
    worker.messageSkipWaiting();
  };
  worker.addEventListener('waiting', () =>
    navigator.userActivation?.hasBeenActive === false ? update() : offer(update),
  );
  document.addEventListener('visibilitychange', () => {
    // Offline, the check fails, and there is nothing to do about it.
    if (!document.hidden) worker.update().catch(() => undefined);
  });
  await worker.register();
}
