import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { type Angles, directionOf } from './viewpoints.ts';

export interface CameraPose extends Angles {
  readonly zoom: number;
}

const DISTANCE = 13;
/** Half the width of what must fit. A cube reaches 2.65, from any side and in any turn. */
const FRAME_RADIUS = 2.7;
const FRAME_RADIUS_WITH_HINTS = 4;

/** It always looks at the cube. */
export class CubeCamera extends PerspectiveCamera {
  private aimedFor: readonly unknown[] = [];

  constructor() {
    super(30, 1, 5, 25);
    // `aim` writes the matrices, so the renderer need not at each frame.
    this.matrixWorldAutoUpdate = false;
  }

  aim({ yaw, pitch, zoom }: CameraPose, aspect: number, hasHints: boolean): void {
    // Most frames are of a turning layer, seen from where the last was.
    const wanted = [yaw, pitch, zoom, aspect, hasHints];
    if (wanted.every((value, at) => value === this.aimedFor[at])) return;
    this.aimedFor = wanted;
    const halfHeight = (hasHints ? FRAME_RADIUS_WITH_HINTS : FRAME_RADIUS) / Math.min(1, aspect) / zoom;
    this.aspect = aspect;
    this.fov = 2 * MathUtils.radToDeg(Math.atan(halfHeight / DISTANCE));
    this.position.copy(directionOf({ yaw, pitch })).multiplyScalar(DISTANCE);
    this.up.copy(directionOf({ yaw, pitch: pitch + 90 }));
    this.matrixWorld.lookAt(this.position, new Vector3(), this.up).setPosition(this.position);
    this.matrixWorldInverse.copy(this.matrixWorld).invert();
    this.updateProjectionMatrix();
  }
}
