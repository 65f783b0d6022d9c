import type { Animator, Ports } from '../app/ports.ts';
import { secureRandom } from '../solve/random.ts';
import { pageAddress } from './address.ts';
import { browserSpeech, guardLeaving, keepAwake, time, watchDevice } from './device.ts';
import { reloadIfThatHelps } from './reload.ts';
import { RestartingWorker } from './solver-worker.ts';
import { privateStorage, sharedStorage, tabStorage } from './storage.ts';

/** Until there is an animator, turns simply take their time, which paces the net. */
export function browserPorts(animator: () => Animator | undefined): Ports {
  const device = watchDevice();
  return {
    time,
    device,
    tabStorage,
    privateStorage,
    storage: sharedStorage,
    random: secureRandom,
    address: pageAddress(),
    speech: browserSpeech(),
    animator: (tween) => animator()?.(tween) ?? time.later(tween.onDone, tween.ms),
    newWorker: () => new RestartingWorker(() => void reloadIfThatHelps('first-failure')),
    openArchive: async () => (await import('./archive.ts')).openArchive(),
    keepAwake: () => keepAwake(device),
    writeClipboard: async (text) => navigator.clipboard.writeText(text),
    guardLeaving,
    reload: (cause) => void reloadIfThatHelps(cause),
  };
}
