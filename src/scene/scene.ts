import type { ReadonlySignal } from '@preact/signals-core';
import type { TurnQueue } from '../game/queue.ts';
import type { Look, View } from '../game/view.ts';
import { animateTurn } from './animator.ts';
import { Cubies } from './cubies.ts';
import { watchPointers } from './pointers.ts';
import { shadow } from './shadow.ts';
import { Stage } from './stage.ts';

/** Shows the queue's cube in the host for as long as the page lives. Gives nothing where WebGL is missing. */
export function mountScene(
  host: HTMLElement,
  queue: TurnQueue,
  look: ReadonlySignal<Look>,
): View | undefined {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true });
  if (!context) return undefined;
  const stage = new Stage(host.appendChild(canvas), context);
  const cubies = new Cubies();
  stage.scene.add(cubies.mesh, shadow());
  stage.follow(() => cubies.dress(queue.shown.value, look.value));
  stage.follow(() => cubies.pose(queue.twist.value));
  watchPointers(canvas, stage.orbit);
  queue.animator = animateTurn;
  return { act: (action) => stage.orbit.act(action) };
}
