import { effect, signal } from '@preact/signals-core';
import { App } from './app/app.ts';
import { Lazy } from './app/lazy.ts';
import { fieldsIn, languageIn } from './app/link.ts';
import { watchAddress } from './browser/address.ts';
import { lacks } from './browser/device.ts';
import { watchKeyboard } from './browser/keyboard.ts';
import { watchPointer } from './browser/pointer.ts';
import { browserPorts } from './browser/ports.ts';
import { mountPanel } from './panel/shell/Shell.tsx';

const ports = browserPorts(() => scene.part.value?.animate);
const scene = new Lazy(loadScene, ports.reload);
const app = new App(ports, languageIn(fieldsIn(location.href)));

// Not awaited: a language's script imports from this one, and would wait for it in turn.
void app.preferences.languageReady.then(showPage);
scene.use();
const stopWaiting = effect(() => {
  if (scene.part.value || scene.failed.value) void startBackgroundWork();
});

function showPage(): void {
  watchAddress((address, state) => app.openAddress(address, state));
  watchKeyboard(app.input);
  watchPointer(app.input);
  document.querySelector('#needs-server')?.remove();
  mountPanel(document.body, { app, scene, view: signal(), lacks, reload: ports.reload });
}

// The net and the Moves box work while three is still on its way. The cube's letters need the font.
async function loadScene(): Promise<typeof import('./scene/cube-view.ts')> {
  const [code] = await Promise.all([
    import('./scene/cube-view.ts'),
    Promise.allSettled([document.fonts.load('1em Inter')]),
  ]);
  return code;
}

// After the first frame, which the solver's tables would otherwise compete with.
async function startBackgroundWork(): Promise<void> {
  stopWaiting();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  app.cubeLink.resume().catch(console.info);
  effect(() => app.scrambles.prepare(app.preferences.settings.value.scrambler));
  // A browser that refuses the service worker still runs the app online.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) await goOffline().catch(console.info);
}

async function goOffline(): Promise<void> {
  const { keepLanguageOffline, keepOffline } = await import('./browser/offline.ts');
  await keepOffline((update) => app.messages.notify('new-version', update));
  effect(() => void keepLanguageOffline(app.preferences.language.value));
}
