import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Tween } from '../game/queue.ts';

export function watchMedia(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

export function watchHidden(): ReadonlySignal<boolean> {
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden));
  return hidden;
}

/** Milliseconds that never run backwards, on the same scale as the time stamps of input events. */
export function now(): number {
  return performance.now();
}

export function later(callback: () => void, ms: number): () => void {
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
}

/** Paces the net while there is no picture to animate. */
export function waitOut({ ms, onDone }: Tween): () => void {
  return later(onDone, ms);
}

export async function frames(count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}
