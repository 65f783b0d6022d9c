import type { Move } from '../cube/move.ts';
import type { Action, KeyPress } from '../game/keys.ts';

const TYPING = 'textarea, input:not([type=range], [type=checkbox], [type=radio])';
/** Controls keep the keys that work them. */
const OWN_KEYS: readonly (readonly [selector: string, keys: RegExp])[] = [
  ['button, a, summary, input, select', /^( |Enter)$/],
  ['input, select', /^(Arrow|Home|End|Page)/],
];

export function watchKeyboard(
  meaningOf: (press: KeyPress) => Action | Move | undefined,
  perform: (meaning: Action | Move, at: number) => void,
): void {
  addEventListener('keydown', (event) => {
    const meaning = isForTheCube(event) && meaningOf(event);
    if (!meaning) return;
    event.preventDefault();
    if (!event.repeat) perform(meaning, event.timeStamp);
  });
}

function isForTheCube({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || document.querySelector('dialog[open]')) return false;
  if (!(target instanceof Element)) return true;
  return (
    !target.matches(TYPING) &&
    !OWN_KEYS.some(([selector, keys]) => keys.test(key) && target.matches(selector))
  );
}
