import { fieldsIn, LINK_FIELDS, screenIn } from '../app/link.ts';
import type { Address } from '../app/ports.ts';

export function pageAddress(): Address {
  return {
    base: location.origin + location.pathname,
    push: (fragment) => history.pushState(null, '', fragment),
    replace: (fragment) => history.replaceState(null, '', fragment),
  };
}

/** Hands over the address whenever it changes. A link's fields are then cleared, so that a reload keeps later work. */
export function watchAddress(open: (address: string) => void): void {
  const take = (): void => {
    const address = location.href;
    const fields = fieldsIn(address);
    if (LINK_FIELDS.some((field) => fields.has(field)))
      history.replaceState(null, '', cleared(screenIn(fields)));
    open(address);
  };
  addEventListener('hashchange', take);
  take();
}

function cleared(screen: string): string {
  const url = new URL(location.href);
  for (const field of [...LINK_FIELDS, 'screen']) url.searchParams.delete(field);
  url.hash = screen === 'play' ? '' : `screen=${screen}`;
  return url.href;
}
