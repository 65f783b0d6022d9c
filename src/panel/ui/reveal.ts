/** Scrolls no further than it takes to show an element. */
export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
