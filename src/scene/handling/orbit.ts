import { gsap } from 'gsap/gsap-core';
import { MathUtils } from 'three';
import type { Look, ViewAction, Viewpoint } from '../../app/view.ts';
import { CubeCamera, type Stance } from '../camera.ts';
import { anglesFor, HOME, MOST_PITCH } from '../viewpoints.ts';

const KEY_STEP = 30;
const DAMPING_S = 0.35;
const GLIDE_S = 0.55;

/** The camera, which glides after a goal and always looks at the cube. */
export class Orbit {
  readonly camera = new CubeCamera();
  manner: Pick<Look, 'hints' | 'reducedMotion'> = { hints: false, reducedMotion: false };
  private readonly now = { ...HOME, zoom: 1 };
  private goal: Stance = { ...this.now };
  private tween: gsap.core.Tween | undefined;

  constructor(private readonly onChange: () => void) {}

  get moving(): boolean {
    return (this.tween?.progress() ?? 1) < 1;
  }

  /** Brings the camera to the present stance, in a picture of this shape. */
  aim(aspect: number): void {
    this.camera.aim(this.now, aspect, this.manner.hints);
  }

  turnBy(yaw: number, pitch: number): void {
    this.glide({ yaw: this.goal.yaw + yaw, pitch: this.pitchedBy(pitch) }, DAMPING_S);
  }

  zoomBy(factor: number): void {
    this.glide({ zoom: MathUtils.clamp(this.goal.zoom * factor, 0.55, 1.7) }, DAMPING_S);
  }

  act(action: ViewAction): void {
    const { yaw, pitch } = this.goal;
    const goals: Record<ViewAction, Partial<Stance>> = {
      'orbit-left': { yaw: yaw - KEY_STEP },
      'orbit-right': { yaw: yaw + KEY_STEP },
      'orbit-up': { pitch: this.pitchedBy(KEY_STEP) },
      'orbit-down': { pitch: this.pitchedBy(-KEY_STEP) },
      'home-view': { ...HOME, zoom: 1, yaw: this.nearest(HOME.yaw) },
      underside: { pitch: pitch < 0 ? HOME.pitch : -HOME.pitch - 8 },
    };
    this.glide(goals[action], GLIDE_S);
  }

  lookFrom(viewpoint: Viewpoint | undefined): void {
    const { yaw, pitch } = anglesFor(viewpoint);
    const goal = { yaw: this.nearest(yaw), pitch };
    if (goal.yaw !== this.goal.yaw || pitch !== this.goal.pitch) this.glide(goal, GLIDE_S);
  }

  stop(): void {
    this.tween?.kill();
  }

  /** By hand the camera goes no further than straight above or below. */
  private pitchedBy(degrees: number): number {
    return MathUtils.clamp(this.goal.pitch + degrees, -MOST_PITCH, Math.max(MOST_PITCH, this.goal.pitch));
  }

  /** The same yaw, reached the short way round. */
  private nearest(yaw: number): number {
    return yaw + 360 * Math.round((this.goal.yaw - yaw) / 360);
  }

  private glide(change: Partial<Stance>, duration: number): void {
    this.goal = { ...this.goal, ...change };
    this.stop();
    this.tween = gsap.to(this.now, {
      ...this.goal,
      duration: this.manner.reducedMotion ? 0 : duration,
      ease: 'power3.out',
      onUpdate: this.onChange,
    });
  }
}
