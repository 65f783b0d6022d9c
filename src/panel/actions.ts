import type { Move } from '../cube/move.ts';
import type { Action } from '../game/keys.ts';
import type { Command } from '../notation/line.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import type { Services } from './services.ts';
import { dialog, notify, tab, toast } from './state.ts';

/** Does what a key, a button or a typed word asks for. */
export function perform(wish: Action | Command | Move, services: Services, at?: number): void {
  const { session, scramble, view } = services;
  if (typeof wish !== 'string') session.play({ moves: [wish], labels: [] }, at);
  else if (wish === 'undo' || wish === 'redo' || wish === 'reset') session[wish]();
  else if (wish === 'scramble') scramble();
  else if (wish === 'type') document.getElementById('moves')?.focus();
  else if (wish === 'help') dialog.value = 'keys';
  else if (wish === 'solve') solveNow(services).catch(() => notify('not-loaded'));
  else if (wish === 'quit') dialog.value = 'summary';
  else view.value?.act(wish);
}

async function solveNow(services: Services): Promise<void> {
  tab.value = 'solve';
  const { solvingOf } = await import('./solve/solving.ts');
  solvingOf(services).solve();
}

export function focusCube(): void {
  document.getElementById('stage')?.focus({ preventScroll: true });
}

export async function copy(text: string, done: 'copied' | 'shared' = 'copied'): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.value = (language) => PAGE_TEXT[language][done];
  } catch {
    toast.value = (language) => PAGE_TEXT[language].copyFailed;
  }
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  // The browser reads it after this task, and may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** As a `ref`: brings a button that has just appeared into sight and reach. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus();
}

/** As a `ref`: scrolls no further than it takes to show an element that has just appeared. */
export function showOnArrival(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
