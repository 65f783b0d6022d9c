import { effect, signal } from '@preact/signals-core';
import { now, waitOut, watchHidden } from './browser/environment.ts';
import { watchKeyboard } from './browser/keyboard.ts';
import { loadPreferences } from './browser/preferences.ts';
import { History } from './game/history.ts';
import { meaningOf } from './game/keys.ts';
import { TurnQueue } from './game/queue.ts';
import { Session } from './game/session.ts';
import { TURN_MS } from './game/settings.ts';
import type { View } from './game/view.ts';
import { focusCube, perform } from './panel/actions.ts';
import { mountPanel } from './panel/App.tsx';
import type { Services } from './panel/services.ts';
import { notify } from './panel/state.ts';
import { secureRandom } from './solve/random.ts';
import { SCRAMBLERS } from './solve/scramblers.ts';

const preferences = loadPreferences(notify);
const { settings, look } = preferences;
const hidden = watchHidden();
const history = new History();
const queue = new TurnQueue(history.current.cube, now, waitOut);
const session = new Session(history, queue, {
  now,
  turnMs: () => (hidden.value ? 0 : TURN_MS[settings.value.speed]),
});
const view = signal<View | undefined>();
const scramble = (): void => session.scramble(SCRAMBLERS[settings.value.scrambler](secureRandom));
const services: Services = { ...preferences, session, view, scramble };

mountPanel(document.body, services);
focusCube();
watchKeyboard(meaningOf, (meaning) => perform(meaning, services));
effect(() => {
  if (hidden.value) queue.jump();
});
void showScene();

// The net and the Moves box work while three is still on its way.
async function showScene(): Promise<void> {
  const [{ mountScene }] = await Promise.all([import('./scene/scene.ts'), document.fonts.load('1em Inter')]);
  view.value = mountScene(document.getElementById('stage') ?? document.body, queue, look);
  if (!view.value) notify('no-webgl');
}
