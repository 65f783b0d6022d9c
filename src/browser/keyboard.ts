import type { InputRouter } from '../app/input/router.ts';
import type { KeyPress } from '../app/input/keys.ts';

const TEXT_FIELDS = 'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])';
const PRESSABLE = 'button, a, summary, input, select';
const STEERABLE = 'input, select';

/** The page's one keyboard listener. It leaves a control the keys that work it, and gives the rest to the router. */
export function watchKeyboard(input: InputRouter): void {
  // A control that was clicked has the focus only as a side effect, so Space is still the cube's.
  let clicked: Element | null = null;
  addEventListener('pointerdown', ({ target }) => {
    if (target instanceof Element && !isDialogOpen()) clicked = target.closest(PRESSABLE);
  });
  addEventListener('keydown', (event) => {
    if (isDialogOpen() || event.defaultPrevented) return;
    if (event.key === 'Tab') clicked = null;
    if (event.key === 'Escape' && !event.isComposing) input.escape();
    if (isForTheRouter(event, input, clicked) && input.keyDown(pressOf(event))) event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    const isOurs = !isDialogOpen() && isForTheRouter(event, input, clicked);
    // The focus may have moved while the key was down, so the router hears every key that comes up.
    const isTaken = input.keyUp(pressOf(event));
    // Firefox presses a button when Space comes up, whatever became of its going down.
    if (isOurs && (isTaken || event.key === ' ')) event.preventDefault();
  });
}

function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

function isForTheRouter(event: KeyboardEvent, input: InputRouter, clicked: Element | null): boolean {
  return input.takesEveryKey || (input.takesSpace && isSpareSpace(event)) || !isForAControl(event, clicked);
}

/** A button has Enter as well, and a field of figures has no use for a space. */
function isSpareSpace({ target, key }: KeyboardEvent): boolean {
  return key === ' ' && target instanceof Element && target.matches('button, summary, [data-no-spaces]');
}

function isForAControl({ target, key }: KeyboardEvent, clicked: Element | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches(TEXT_FIELDS)) return true;
  if (key === 'Enter') return target.matches(PRESSABLE);
  if (key === ' ') return target !== clicked && target.matches(PRESSABLE) && !target.matches('a');
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches(STEERABLE);
}

function pressOf({
  key,
  code,
  shiftKey,
  ctrlKey,
  altKey,
  metaKey,
  repeat,
  timeStamp,
}: KeyboardEvent): KeyPress {
  // iOS may stamp a key with 0.
  return { key, code, shiftKey, ctrlKey, altKey, metaKey, repeat, at: timeStamp || performance.now() };
}
