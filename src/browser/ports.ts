import type { Animator, Ports, SolverWorker } from '../app/ports.ts';
import type { Scanner } from '../app/entry/scan/ports.ts';
import { failure } from '../cube/result.ts';
import { secureRandom } from '../solve/random.ts';
import { pageAddress } from './address.ts';
import { browserSpeech, guardLeaving, keepAwake, time, watchDevice } from './device.ts';
import { loadLanguage } from './languages.ts';
import { reloadIfThatHelps } from './reload.ts';

import { privateStorage, sharedStorage } from './storage.ts';
import { browserBluetooth } from './bluetooth/bluetooth.ts';

function onWorkerFailure(): void {
  void reloadIfThatHelps('first-failure');
}

/** Its code is not needed for typing, so it is fetched with the first question. */
function lazyWorker(): SolverWorker {
  let worker: SolverWorker | undefined;
  const load = async (): Promise<SolverWorker> => {
    const code = await import('./solver/solver-worker.ts').catch((error: unknown) => {
      onWorkerFailure();
      throw error;
    });
    worker ??= code.solverWorker(onWorkerFailure);
    return worker;
  };
  return {
    scramble: async (name) => (worker ?? (await load())).scramble(name),
    solve: async (...question) => (worker ?? (await load())).solve(...question),
    prove: async (...question) => (worker ?? (await load())).prove(...question),
    find: async (...question) => (worker ?? (await load())).find(...question),
    stopFinding: async () => (worker ?? (await load())).stopFinding(),
    alternatives: async (request) => (worker ?? (await load())).alternatives(request),
    cancel: () => worker?.cancel(),
  };
}

function lazyScanner(): Ports['openScanner'] {
  let scanner: Scanner | undefined;
  return async () => {
    const { browserScanner } = await import('./scan/scanner.ts');
    scanner ??= browserScanner(onWorkerFailure);
    return scanner;
  };
}

/** The ports whose code is fetched when they are first used. */
function lazyPorts(): Pick<
  Ports,
  'loadLanguage' | 'newWorker' | 'openScanner' | 'openArchive' | 'makeFilm' | 'playSound'
> {
  return {
    loadLanguage,
    newWorker: lazyWorker,
    openScanner: lazyScanner(),
    openArchive: async (events) => new (await import('./archive/archive.ts')).Database(events),
    playSound: (sound) => void import('./sounds.ts').then((code) => code.playSound(sound), console.info),
    makeFilm: (...order) =>
      import('./film/maker.ts').then((code) => code.makeFilm(...order)).catch(() => failure('failed')),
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
    bluetooth: browserBluetooth(),
    animator: (tween) => animator()?.(tween) ?? time.later(tween.onDone, tween.ms),
    ...lazyPorts(),
    keepAwake: () => keepAwake(device),
    writeClipboard: async (text) => navigator.clipboard.writeText(text),
    guardLeaving,
    reload: (cause) => void reloadIfThatHelps(cause),
  };
}
