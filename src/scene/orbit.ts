import { gsap } from 'gsap/gsap-core';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { STICKERS } from '../cube/geometry.ts';
import type { ViewAction } from '../game/keys.ts';
import type { Look } from '../game/view.ts';

/** Angles are in degrees: yaw to the right of F, pitch above the horizon. */
interface Viewpoint {
  yaw: number;
  pitch: number;
  zoom: number;
}

const HOME: Viewpoint = { yaw: 34, pitch: 27, zoom: 1 };
/** The nearer to home, the earlier. */
const CORNER_VIEWS = [HOME.pitch, -HOME.pitch].flatMap((pitch) =>
  [34, -34, 124, -124].map((yaw) => ({ ...HOME, yaw, pitch })),
);
const FACE_VIEWS = [
  [14, 18],
  [104, 18],
  [194, 18],
  [284, 18],
  [10, 64],
  [10, -64],
].map(([yaw, pitch]) => ({ ...HOME, yaw, pitch }));
const MOST_PITCH = 88;
const KEY_STEP = 30;
const DAMPING_S = 0.35;
const GLIDE_S = 0.55;
const DISTANCE = 13;
/** Half the width of what must fit: a cube in mid-turn, and some air. */
const FRAME_RADIUS = 3.05;
const FRAME_RADIUS_WITH_HINTS = 4;

/** The camera, which glides after a goal and always looks at the cube. */
export class Orbit {
  readonly camera = new PerspectiveCamera(30, 1, 5, 25);
  manner: Pick<Look, 'hints' | 'still'> = { hints: false, still: false };
  private readonly now = { ...HOME };
  private goal = HOME;
  private tween: gsap.core.Tween | undefined;

  constructor(private readonly onChange: () => void) {}

  get moving(): boolean {
    return (this.tween?.progress() ?? 1) < 1;
  }

  /** Brings the camera to the present viewpoint, in a picture of this shape. */
  aim(aspect: number): void {
    const { yaw, pitch, zoom } = this.now;
    const halfHeight =
      (this.manner.hints ? FRAME_RADIUS_WITH_HINTS : FRAME_RADIUS) / Math.min(1, aspect) / zoom;
    Object.assign(this.camera, { aspect, fov: 2 * MathUtils.radToDeg(Math.atan(halfHeight / DISTANCE)) });
    this.camera.position.setFromSphericalCoords(
      DISTANCE,
      MathUtils.degToRad(90 - pitch),
      MathUtils.degToRad(yaw),
    );
    this.camera.lookAt(0, 0, 0);
    this.camera.updateProjectionMatrix();
  }

  turnBy(yaw: number, pitch: number): void {
    this.glide({ yaw: this.goal.yaw + yaw, pitch: this.goal.pitch + pitch }, DAMPING_S);
  }

  zoomBy(factor: number): void {
    this.glide({ zoom: MathUtils.clamp(this.goal.zoom * factor, 0.55, 1.7) }, DAMPING_S);
  }

  act(action: ViewAction): void {
    const { yaw, pitch } = this.goal;
    const goals: Record<ViewAction, Partial<Viewpoint>> = {
      'orbit-left': { yaw: yaw - KEY_STEP },
      'orbit-right': { yaw: yaw + KEY_STEP },
      'orbit-up': { pitch: pitch + KEY_STEP },
      'orbit-down': { pitch: pitch - KEY_STEP },
      'home-view': { ...HOME, yaw: this.nearest(HOME.yaw) },
      underside: { pitch: pitch < 0 ? HOME.pitch : -HOME.pitch - 8 },
    };
    this.glide(goals[action], GLIDE_S);
  }

  reveal(places: readonly number[]): void {
    const [best, ...others] = places.map((place) => STICKERS[place].normal);
    const score = ({ yaw, pitch }: Viewpoint): number => {
      const eye = new Vector3().setFromSphericalCoords(
        1,
        MathUtils.degToRad(90 - pitch),
        MathUtils.degToRad(yaw),
      );
      const seen = others.filter((normal) => eye.dot(new Vector3(...normal)) > 0.3).length;
      return (
        (others.length > 0
          ? 2 * Number(eye.dot(new Vector3(...best)) > 0.3)
          : eye.dot(new Vector3(...best))) + seen
      );
    };
    const [{ yaw, pitch }] = (others.length > 0 ? CORNER_VIEWS : FACE_VIEWS).toSorted(
      (a, b) => score(b) - score(a),
    );
    this.glide({ yaw: this.nearest(yaw), pitch }, GLIDE_S);
  }

  /** The same yaw, reached the short way round. */
  private nearest(yaw: number): number {
    return yaw + 360 * Math.round((this.goal.yaw - yaw) / 360);
  }

  private glide(change: Partial<Viewpoint>, duration: number): void {
    this.goal = { ...this.goal, ...change };
    this.goal.pitch = MathUtils.clamp(this.goal.pitch, -MOST_PITCH, MOST_PITCH);
    this.tween?.kill();
    this.tween = gsap.to(this.now, {
      ...this.goal,
      duration: this.manner.still ? 0 : duration,
      ease: 'power3.out',
      onUpdate: this.onChange,
    });
  }
}
