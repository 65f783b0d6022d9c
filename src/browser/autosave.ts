import { effect, type Signal } from '@preact/signals-core';
import { History } from '../game/history.ts';
import { saveHistory } from '../game/saved.ts';
import type { Session } from '../game/session.ts';
import { now } from './environment.ts';
import type { Stored } from './storage.ts';

const SAVE_DELAY_MS = 250;

/** Saves soon after each change, and on leaving. Of several tabs, the one that was used last is kept. */
export function autosave(session: Session, stored: Stored<History>): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isLatest = false;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (isLatest)
      stored.save(saveHistory(session.history, now()), () =>
        saveHistory(new History([session.timeline]), now()),
      );
  };
  session.listen(({ type }) => {
    isLatest = true;
    if (type !== 'held') timer ??= setTimeout(save, SAVE_DELAY_MS);
  });
  stored.onWriteElsewhere(() => (isLatest = timer !== undefined));
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', () => document.hidden && save());
}

/** Keeps a choice in this tab's own history entry: a reload finds it, and a new visit starts plain. */
export function keepAcrossReload<Name extends string>(
  key: string,
  choice: Signal<Name>,
  names: readonly Name[],
): void {
  choice.value = names.find((name) => name === history.state?.[key]) ?? choice.value;
  effect(() => history.replaceState({ ...history.state, [key]: choice.value }, ''));
}
