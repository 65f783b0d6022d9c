import { effect, signal } from '@preact/signals-core';
import { watchAddress } from './browser/address.ts';
import { autosave, keepAcrossReload } from './browser/autosave.ts';
import { frames, later, now, waitOut, watchHidden } from './browser/environment.ts';
import { Helper } from './browser/helper.ts';
import { watchKeyboard } from './browser/keyboard.ts';
import { loadPreferences } from './browser/preferences.ts';
import { Scrambles } from './browser/scrambles.ts';
import { Stored } from './browser/storage.ts';
import { History } from './game/history.ts';
import { meaningOf } from './game/keys.ts';
import { Playback } from './game/playback.ts';
import { TurnQueue } from './game/queue.ts';
import { readHistory } from './game/saved.ts';
import { Session } from './game/session.ts';
import { TURN_MS } from './game/settings.ts';
import type { View } from './game/view.ts';
import { focusCube, perform } from './panel/actions.ts';
import { mountPanel } from './panel/App.tsx';
import { openAddress } from './panel/links.ts';
import type { Services } from './panel/services.ts';
import { notify, overlay, tab, TABS } from './panel/state.ts';

const preferences = loadPreferences(notify);
const { settings, look } = preferences;
const hidden = watchHidden();
const turnMs = (): number => (hidden.value || look.value.still ? 0 : TURN_MS[settings.value.speed]);

const stored = new Stored('cubist.game', readHistory, notify);
const history = stored.value ?? new History();
const queue = new TurnQueue(history.current.cube, now, waitOut);
const session = new Session(history, queue, { now, turnMs });
const view = signal<View | undefined>();
const scrambles = new Scrambles(() => notify('no-worker'));
const services: Services = {
  ...preferences,
  session,
  playback: new Playback(session, later),
  view,
  scramble: () => session.scramble(scrambles.take(settings.value.scrambler)),
  randomState: () => scrambles.take('random-state'),
  openArchive: async () => (await import('./browser/archive.ts')).openArchive(),
  newSolver: () => new Helper(),
  store: (name, read) => new Stored(name, read, notify),
};

autosave(session, stored);
keepAcrossReload('cubist.tab', tab, TABS);
mountPanel(document.body, services);
focusCube();
watchAddress((address) => openAddress(address, services));
watchKeyboard(
  (press) => meaningOf(press, settings.value),
  (meaning, at) => perform(meaning, services, at),
);
effect(() => {
  if (hidden.value) queue.jump();
});
void showScene().then(goOffline, () => notify('not-loaded'));

// The net and the Moves box work while three is still on its way.
async function showScene(): Promise<void> {
  const [{ mountScene }] = await Promise.all([
    import('./scene/scene.ts'),
    Promise.allSettled([document.fonts.load('1em Inter')]),
  ]);
  view.value = mountScene(document.getElementById('stage') ?? document.body, session, { look, overlay });
  if (!view.value) notify('no-webgl');
  // After the first frame, which the solver's tables would otherwise compete with.
  await frames(2);
  effect(() => void scrambles.prepare(settings.value.scrambler));
}

async function goOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { keepOffline } = await import('./browser/offline.ts');
  // A browser that refuses the service worker still runs the app online.
  await keepOffline((update) => notify('new-version', update)).catch(console.info);
}
