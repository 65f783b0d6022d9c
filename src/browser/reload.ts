import type { Ports } from '../app/ports.ts';

/**
 * A page that is older than the files on offer asks for parts that are gone, and some browsers never fetch a
 * script again once it has failed. A fresh page mends both, and all work is saved.
 */
export async function reloadIfThatHelps(cause: Parameters<Ports['reload']>[0]): Promise<void> {
  const page = await fetch(location.pathname, { cache: 'no-store' })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  const ownScript = document.querySelector('script[src]')?.getAttribute('src') ?? '';
  const isOutdated = page?.includes('<script') && !page.includes(ownScript);
  if (isOutdated || (page && cause === 'retry')) location.reload();
}
