import type { PointerPress } from '../app/input/double-press.ts';
import type { InputRouter } from '../app/input/router.ts';

const CONTROLS = 'button, a, label, input, select, textarea, summary, canvas, dialog, [role=button]';

/** The page's one listener for presses. One that the router refuses reaches no control. */
export function watchPointer(input: InputRouter): void {
  const early = { capture: true };
  let isRefused = false;
  const onPress = (event: PointerEvent): void => {
    isRefused = !input.pointerDown(pressOf(event));
    if (isRefused) event.stopPropagation();
  };
  const block = (event: MouseEvent): void => {
    // A click that a key or a script made has no count.
    if (!isRefused || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', onPress, early);
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, block, early);
  addEventListener('pointerup', ({ pointerId, timeStamp }) => input.pointerUp(pointerId, timeStamp), early);
  for (const type of ['pointercancel', 'blur']) addEventListener(type, () => input.cancelPresses());
  watchTyping(input);
}

/** Typing ends a double tap. A switch's `input` event comes from the first tap itself, so it does not. */
function watchTyping(input: InputRouter): void {
  const onTyping = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement && target.type === 'checkbox')) input.separatePresses();
  };
  for (const type of ['keydown', 'input']) addEventListener(type, onTyping, { capture: true });
}

function pressOf(event: PointerEvent): PointerPress {
  const control = controlOf(event.target);
  return {
    id: event.pointerId,
    isMouse: event.pointerType === 'mouse',
    x: event.clientX,
    y: event.clientY,
    at: event.timeStamp,
    control,
    label: control?.matches('button') ? labelOf(control) : '',
    controlAt: (x, y) => controlOf(document.elementFromPoint(x, y)),
  };
}

function controlOf(target: EventTarget | null): Element | undefined {
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

/** A button whose second press would only undo the first counts as another button once it is pressed. */
function labelOf(button: Element): string {
  const state = button.matches('[data-single-press]') ? button.getAttribute('aria-pressed') : '';
  return `${button.getAttribute('aria-label') ?? button.textContent} ${state}`;
}
