import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { type Animator, type Stop, together } from '../ports.ts';
import type { Change } from './change.ts';

const FINISH_MS = 2200;

/**
 * How much of the cube's finish has played, from 0 to 1. It plays once for each solve, and only while `solve` lasts,
 * so nothing waits for it.
 */
export function finishAfter(
  solve: ReadonlySignal<Change | undefined>,
  animator: Animator,
): ReadonlySignal<number | undefined> {
  const share = signal<number | undefined>();
  const show = (value?: number): void => {
    share.value = value;
  };
  let played: Change | undefined;
  effect((): Stop | undefined => {
    if (!solve.value || solve.value === played) return undefined;
    played = solve.value;
    show(0);
    const stop = untracked(() =>
      animator({ from: 0, to: 1, ms: FINISH_MS, pace: 'even', onUpdate: show, onDone: () => show() }),
    );
    return together(stop, show);
  });
  return share;
}
