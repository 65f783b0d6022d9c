import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Tween } from '../game/queue.ts';

export function watchHidden(): ReadonlySignal<boolean> {
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden));
  return hidden;
}

/** Milliseconds that never run backwards, on the same scale as the time stamps of input events. */
export function now(): number {
  return performance.now();
}

/** Paces the net while there is no picture to animate. */
export function waitOut({ ms, onDone }: Tween): () => void {
  const timer = setTimeout(onDone, ms);
  return () => clearTimeout(timer);
}
