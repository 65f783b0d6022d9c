import type { ReadonlySignal } from '@preact/signals-core';
import { Color } from 'three';
import type { Session } from '../game/session.ts';
import type { Look, Overlay, View } from '../game/view.ts';
import { animateTurn } from './animator.ts';
import { Arrow } from './arrow.ts';
import { Cubies } from './cubies.ts';
import { hintsFor } from './hints.ts';
import { Pointers } from './pointers.ts';
import { shadow } from './shadow.ts';
import { Stage } from './stage.ts';

interface Dress {
  readonly look: ReadonlySignal<Look>;
  readonly overlay: ReadonlySignal<Overlay | undefined>;
}

/** Shows the queue's cube in the host for as long as the page lives. Gives nothing where WebGL is missing. */
export function mountScene(host: HTMLElement, session: Session, dress: Dress): View | undefined {
  const canvas = document.createElement('canvas');
  // Opaque, so that the browser need not blend it over the page at each frame.
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false });
  if (!context) return undefined;
  const stage = new Stage(host.appendChild(canvas), context, () => session.queue.twist.peek() !== undefined);
  furnish(stage, session, dress);
  new Pointers(canvas, stage.orbit, session, () => dress.overlay.peek()?.onTap).watch();
  session.queue.animator = animateTurn;
  return {
    act: (action) => stage.orbit.act(action),
    reveal: (places) => stage.orbit.reveal(places),
    snapshot: () => stage.snapshot(),
  };
}

function furnish(stage: Stage, { queue }: Session, { look, overlay }: Dress): void {
  const cubies = new Cubies();
  const hints = hintsFor(cubies.mesh);
  const arrow = new Arrow();
  stage.scene.add(cubies.mesh, shadow(), hints, arrow);
  stage.beforeDraw = () => arrow.face(stage.orbit.camera);
  stage.follow(() => (arrow.move = queue.turning.value ? undefined : overlay.value?.arrow));
  stage.follow(() => cubies.dress(queue.shown.value, look.value, overlay.value));
  stage.follow(() => cubies.pose(queue.twist.value));
  stage.follow(() => {
    hints.visible = look.value.hints;
    stage.orbit.manner = look.value;
    stage.scene.background = new Color(getComputedStyle(stage.canvas).backgroundColor);
  });
}
