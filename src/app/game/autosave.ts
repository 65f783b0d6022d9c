import { effect, type ReadonlySignal, untracked } from '@preact/signals-core';
import type { History } from '../../timeline/history.ts';
import { saveHistory } from '../../timeline/saved.ts';
import type { Needs } from '../context.ts';
import type { Stop } from '../ports.ts';
import type { Stored } from '../storage/stored.ts';

type Clocks = Needs<'time' | 'device'>;

const SAVE_DELAY_MS = 250;

/** Once a history has changed, saves it soon after each change, and on leaving for the sake of its clock. */
export function autosave(history: ReadonlySignal<History>, stored: Stored<History>, needs: Clocks): void {
  const loaded = history.peek();
  let stopWaiting: Stop | undefined;
  const save = (): void => {
    stopWaiting?.();
    stopWaiting = undefined;
    write(history.peek(), stored, needs.time.now());
  };
  effect(() => {
    if (history.value === loaded) return;
    if (needs.device.hidden.value) untracked(save);
    else stopWaiting ??= needs.time.later(save, SAVE_DELAY_MS);
  });
}

function write(history: History, stored: Stored<History>, now: number): void {
  const presentOnly = (): unknown => saveHistory({ ...history, past: [], future: [] }, now);
  stored.save(saveHistory(history, now), presentOnly);
}
