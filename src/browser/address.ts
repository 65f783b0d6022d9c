import { LINK_FIELDS } from '../app/link.ts';
import type { Address, HistoryState } from '../app/ports.ts';

export function pageAddress(): Address {
  return {
    base: location.origin + location.pathname,
    push: (fragment, state) => history.pushState(state, '', addressWith(fragment)),
    replace: (fragment, state) => history.replaceState(state, '', addressWith(fragment)),
    back: () => history.back(),
  };
}

/** `popstate` comes for Back and Forward, and also for a link or a typed address that changes only the fragment. */
export function watchAddress(open: (address: string, state: HistoryState | undefined) => void): void {
  const report = (): void => open(location.href, history.state ?? undefined);
  addEventListener('popstate', report);
  report();
}

/** A link's fields are cleared from the query too, so that a reload keeps later work. */
function addressWith(fragment: string): string {
  const url = new URL(location.href);
  for (const field of [...LINK_FIELDS, 'screen', 'page']) url.searchParams.delete(field);
  url.hash = fragment;
  return url.href;
}
