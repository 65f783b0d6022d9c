import { computed, effect, type ReadonlySignal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { type Stop, together } from '../../app/ports.ts';
import { SOLVED } from '../../cube/cube.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import type { CubeView, Picture } from '../../scene/cube-view.ts';
import type { PointerListeners } from '../../scene/input/pointers.ts';
import { usePage } from '../page.ts';

export interface StageState {
  readonly host: RefObject<HTMLDivElement | null>;
  readonly view: ReadonlySignal<CubeView | undefined>;
  readonly trouble: 'no-webgl' | 'lost' | 'not-loaded' | undefined;
  readonly retry: () => void;
}

/** Keeps a cube view in the host for as long as the component is shown. */
export function useCubeView(): StageState {
  const { app, scene, view } = usePage();
  const host = useRef<HTMLDivElement>(null);
  const trouble = useSignal<StageState['trouble']>(undefined);
  const tries = useSignal(0);
  const code = scene.part.value;
  useLayoutEffect(() => {
    scene.use();
    if (!code || !host.current) return undefined;
    const onContext = (isLost: boolean): void => {
      trouble.value = isLost ? 'lost' : undefined;
    };
    view.value = code.CubeView.create(host.current, { ...pointerListeners(app), onContext });
    trouble.value = view.value ? undefined : 'no-webgl';
    return view.value && connect(view.value, app);
  }, [code, tries.value]);
  const retry = (): number => tries.value++;
  return { host, view, retry, trouble: scene.failed.value ? 'not-loaded' : trouble.value };
}

function pointerListeners({ input, navigation }: App): PointerListeners {
  return {
    canTurn: () => !navigation.activity.peek()?.orbitsOnly,
    onHold: (partMove) => input.send({ type: 'hold', partMove }),
    onLetGo: () => input.send({ type: 'let-go' }),
    onTurn: (move, at) => input.turn(move, 'drag', at),
    onTap: (place) => input.send({ type: 'tap', place }),
  };
}

function pictureOf({ navigation, preferences }: App): Picture {
  const { game, overlay } = navigation.activity.value ?? {};
  return {
    cube: game?.queue.shown.value ?? SOLVED,
    partMove: game?.queue.partMove.value,
    scheme: game?.scheme.value ?? SCHEMES.wca,
    look: preferences.look.value,
    overlay: overlay?.value,
    finish: game?.finish.value,
  };
}

function connect(view: CubeView, app: App): Stop {
  const { input, navigation } = app;
  const viewpoint = computed(() => navigation.activity.value?.viewpoint?.value);
  const tilt = computed(() => navigation.activity.value?.tilt?.value);
  const lastChange = computed(() => input.game?.lastChange.value);
  return together(
    effect(() => view.show(pictureOf(app))),
    viewpoint.subscribe((wanted) => view.lookFrom(wanted)),
    tilt.subscribe((held) => view.tilt(held)),
    lastChange.subscribe((change) => {
      if (change?.type === 'opened') view.dropDrag();
    }),
    input.attach(view),
    () => view.dispose(),
  );
}
