import type { Animator, Ports } from '../app/ports.ts';
import type { Eyes } from '../app/solve/scan/ports.ts';
import { secureRandom } from '../solve/random.ts';
import { pageAddress } from './address.ts';
import { browserSpeech, guardLeaving, keepAwake, time, watchDevice } from './device.ts';
import { reloadIfThatHelps } from './reload.ts';
import { solverWorker } from './solver-worker.ts';
import { privateStorage, sharedStorage } from './storage.ts';

function onWorkerFailure(): void {
  void reloadIfThatHelps('first-failure');
}

function lazyEyes(): Ports['openEyes'] {
  let eyes: Eyes | undefined;
  return async () => {
    const { browserEyes } = await import('./scan/eyes.ts');
    eyes ??= browserEyes(onWorkerFailure);
    return eyes;
  };
}

/** Until there is an animator, turns simply take their time, which paces the net. */
export function browserPorts(animator: () => Animator | undefined): Ports {
  const device = watchDevice();
  return {
    time,
    device,
    storage: sharedStorage,
    privateStorage,
    random: secureRandom,
    address: pageAddress(),
    speech: browserSpeech(),
    animator: (tween) => animator()?.(tween) ?? time.later(tween.onDone, tween.ms),
    newWorker: () => solverWorker(onWorkerFailure),
    openEyes: lazyEyes(),
    openArchive: async () => (await import('./archive.ts')).openArchive(),
    keepAwake: () => keepAwake(device),
    writeClipboard: async (text) => navigator.clipboard.writeText(text),
    guardLeaving,
    reload: (cause) => void reloadIfThatHelps(cause),
  };
}
