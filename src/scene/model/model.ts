import type { Camera, Quaternion } from 'three';
import type { Look, Overlay } from '../../app/view.ts';
import { colours, type Scheme } from '../../cube/scheme.ts';
import type { Pose } from '../../timeline/pose.ts';
import { Arrow } from './arrow.ts';
import { Cubies } from './cubies.ts';
import { CycleArrows } from './cycle-arrows.ts';
import { hintsFor } from './hints.ts';
import { shadow } from './shadow.ts';

/** Everything that decides what is drawn, apart from the camera. */
export interface Picture extends Pose {
  readonly scheme: Scheme;
  readonly look: Look;
  readonly overlay?: Overlay;
}

/** The cube and all that is drawn with it, on screen or off. */
export class Model {
  private readonly cubies = new Cubies();
  private readonly hints = hintsFor(this.cubies.mesh);
  private readonly arrow = new Arrow();
  private readonly cycles = new CycleArrows();
  private readonly shadow = shadow();
  /** In the order of drawing. */
  readonly parts = [this.cubies.mesh, this.shadow, this.hints, this.arrow, this.cycles];
  private shown: Picture | undefined;

  show(picture: Picture): void {
    const { cube, partMove, scheme, look, overlay } = picture;
    const before = this.shown;
    if (
      cube !== before?.cube ||
      scheme !== before.scheme ||
      look !== before.look ||
      overlay !== before.overlay
    )
      this.cubies.paint(overlay?.colours ?? colours(cube, scheme), look, (place) =>
        overlay?.emphasis?.(place, cube[place]),
      );
    this.cubies.pose(partMove);
    this.hints.visible = look.hints;
    this.arrow.move = partMove ? undefined : overlay?.arrow;
    this.cycles.show(partMove ? undefined : overlay?.cycles);
    this.shown = picture;
  }

  /** A cube that is tilted is in the hands, and so has no shadow. */
  tilt(rotation: Quaternion | undefined): void {
    this.shadow.visible = !rotation;
    for (const { quaternion } of [this.cubies.mesh, this.hints]) {
      if (rotation) quaternion.copy(rotation);
      else quaternion.identity();
    }
  }

  faceCamera(camera: Camera): void {
    this.arrow.faceCamera(camera);
  }

  dispose(): void {
    this.cubies.letters.dispose();
  }
}
