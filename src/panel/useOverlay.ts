import { useSignalEffect } from '@preact/signals';
import type { Overlay } from '../game/view.ts';
import { overlay } from './state.ts';

/** Lays something over the cube while the component is shown, and follows the signals that it is made from. */
export function useOverlay(make: () => Overlay | undefined): void {
  useSignalEffect(() => {
    const own = make();
    overlay.value = own;
    return () => {
      if (overlay.peek() === own) overlay.value = undefined;
    };
  });
}
