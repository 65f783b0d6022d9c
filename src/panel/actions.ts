import type { Move } from '../cube/move.ts';
import type { Action } from '../game/keys.ts';
import type { Command } from '../game/line.ts';
import { PAGE_TEXT } from '../text/page.ts';
import type { Services } from './services.ts';
import { dialog, toast } from './state.ts';

/** Does what a key, a button or a typed word asks for. */
export function perform(
  wish: Action | Command | Move,
  { session, scramble, view }: Services,
  at?: number,
): void {
  if (typeof wish !== 'string') session.play({ moves: [wish], labels: [] }, at);
  else if (wish === 'undo' || wish === 'redo' || wish === 'reset') session[wish]();
  else if (wish === 'scramble') scramble();
  else if (wish === 'type') document.getElementById('moves')?.focus();
  else if (wish === 'help' || wish === 'solve') dialog.value = 'keys';
  else if (wish === 'quit') dialog.value = 'summary';
  else view.value?.act(wish);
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
