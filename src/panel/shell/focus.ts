import { effect } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { together } from '../../app/ports.ts';
import { useApp } from '../page.ts';

/** The focus goes to the cube, or else the screen: on a new screen, on Esc, and whenever its holder has gone. */
export function useFocusKeeper(): RefObject<HTMLElement | null> {
  const { input, navigation } = useApp();
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const screen = main.current;
    if (!screen) return undefined;
    const changes = new MutationObserver(() => rescueFocus(screen));
    changes.observe(document.body, { childList: true, subtree: true });
    return together(
      navigation.shown.subscribe(() => screen.focus()),

      effect(() => {
        if (input.focus.value?.target === 'cube') focusCube(screen);
      }),
      () => changes.disconnect(),
    );
  }, [input, navigation]);
  return main;
}

function rescueFocus(screen: HTMLElement): void {
  const holder = document.activeElement;
  // Someone who is selecting text has no focus, and wants none.
  if ((holder === document.body || holder === screen) && getSelection()?.type !== 'Range') focusCube(screen);
}

function focusCube(screen: HTMLElement): void {
  (screen.querySelector<HTMLElement>('[data-takes-focus]') ?? screen).focus({ preventScroll: true });
}
