import type { Move } from '../cube/move.ts';
import type { Action } from '../game/keys.ts';
import type { Command } from '../game/line.ts';
import { PAGE_TEXT } from '../text/page.ts';
import type { Services } from './services.ts';
import { dialog, toast } from './state.ts';

/** Does what a key, a button or a typed word asks for. */
export function perform(wish: Action | Command | Move, { session, scramble, view }: Services): void {
  if (typeof wish !== 'string') session.play({ moves: [wish], labels: [] });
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

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.value = (language) => PAGE_TEXT[language].copied;
  } catch {
    toast.value = (language) => PAGE_TEXT[language].copyFailed;
  }
}
