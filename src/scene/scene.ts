import type { ReadonlySignal } from '@preact/signals-core';
import { Color } from 'three';
import type { Session } from '../game/session.ts';
import type { Look, View } from '../game/view.ts';
import { animateTurn } from './animator.ts';
import { Cubies } from './cubies.ts';
import { hintsFor } from './hints.ts';
import { Pointers } from './pointers.ts';
import { shadow } from './shadow.ts';
import { Stage } from './stage.ts';

/** Shows the queue's cube in the host for as long as the page lives. Gives nothing where WebGL is missing. */
export function mountScene(
  host: HTMLElement,
  session: Session,
  look: ReadonlySignal<Look>,
): View | undefined {
  const canvas = document.createElement('canvas');
  // Opaque, so that the browser need not blend it over the page at each frame.
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false });
  if (!context) return undefined;
  const stage = new Stage(host.appendChild(canvas), context, () => session.queue.twist.peek() !== undefined);
  furnish(stage, session, look);
  new Pointers(canvas, stage.orbit, session).watch();
  session.queue.animator = animateTurn;
  return { act: (action) => stage.orbit.act(action), snapshot: () => stage.snapshot() };
}

function furnish(stage: Stage, { queue }: Session, look: ReadonlySignal<Look>): void {
  const cubies = new Cubies();
  const hints = hintsFor(cubies.mesh);
  stage.scene.add(cubies.mesh, hints, shadow());
  stage.follow(() => cubies.dress(queue.shown.value, look.value));
  stage.follow(() => cubies.pose(queue.twist.value));
  stage.follow(() => {
    hints.visible = look.value.hints;
    stage.orbit.manner = look.value;
    stage.scene.background = new Color(getComputedStyle(stage.canvas).backgroundColor);
  });
}
