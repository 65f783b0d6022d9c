import { LINK_FIELDS } from '../game/link.ts';

/** Hands over the page's address whenever it holds a link's fields, then clears them: a reload keeps later work. */
export function watchAddress(open: (address: string) => void): void {
  const take = (): void => {
    const address = location.href;
    const [query, fragment] = [location.search, location.hash].map(
      (part) => new URLSearchParams(part.slice(1)),
    );
    const found = LINK_FIELDS.filter((field) => query.has(field) || fragment.has(field));
    if (found.length === 0) return;
    found.forEach((field) => query.delete(field));
    history.replaceState(
      history.state,
      '',
      location.pathname + (query.size > 0 ? `?${query.toString()}` : ''),
    );
    open(address);
  };
  addEventListener('hashchange', take);
  take();
}
