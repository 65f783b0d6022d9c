import { type Camera, type Quaternion, Scene } from 'three';
import type { Look, Overlay } from '../../app/view.ts';
import { colours, type Scheme } from '../../cube/scheme.ts';
import type { Pose } from '../../timeline/pose.ts';
import { Arrow } from './arrow.ts';
import { Cubies } from './cubies.ts';
import { CycleArrows } from './cycle-arrows.ts';
import { finishPose } from './finish.ts';
import { hintsFor } from './hints.ts';
import { Shadow } from './shadow.ts';

/** Everything that decides what is drawn, apart from the camera. */
export interface Picture extends Pose {
  readonly scheme: Scheme;
  readonly look: Look;
  readonly overlay?: Overlay;
  /** How much of the finish after a solve has played, from 0 to 1. */
  readonly finish?: number;
}

/** The cube and all that is drawn with it, on screen or off. */
export class Model {
  private readonly cubies = new Cubies();
  private readonly hints = hintsFor(this.cubies.mesh);
  private readonly arrow = new Arrow();
  private readonly cycles = new CycleArrows();
  private readonly shadow = new Shadow();
  /** Its parts are in the order of drawing. */
  readonly scene = new Scene().add(this.shadow, this.cubies.mesh.add(this.hints), this.arrow, this.cycles);
  private shown: Picture | undefined;
  private isAtRest = true;

  constructor() {
    // A turn moves no part, so each updates its own matrix when it does move.
    this.scene.matrixWorldAutoUpdate = false;
  }

  /** `tilt` is how the person holds a smart cube. */
  show(picture: Picture, tilt?: Quaternion): void {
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
    this.place(picture.finish, tilt);
    this.hints.visible = look.hints;
    this.arrow.move = partMove ? undefined : overlay?.arrow;
    this.cycles.show(partMove ? undefined : overlay?.cycles);
    this.shown = picture;
  }

  faceCamera(camera: Camera): void {
    this.arrow.faceCamera(camera);
  }

  dispose(): void {
    this.cubies.letters.dispose();
  }

  private place(finish: number | undefined, tilt: Quaternion | undefined): void {
    if (this.isAtRest && !finish && !tilt) return;
    this.isAtRest = !finish && !tilt;
    const { lift, rotation, gap, sweep } = finishPose(finish ?? 0);
    const { position, quaternion } = this.cubies.mesh;
    position.y = lift;
    quaternion.copy(rotation);
    if (tilt) quaternion.multiply(tilt);
    this.cubies.flourish(gap, sweep);
    // A cube that is tilted is in the hands, and so has no shadow.
    this.shadow.visible = !tilt;
    this.shadow.follow(lift, rotation);
    this.scene.updateMatrixWorld();
  }
}
