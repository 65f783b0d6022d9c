import { gsap } from 'gsap/gsap-core';
import { MathUtils } from 'three';
import type { Look, ViewAction, Viewpoint } from '../../app/view.ts';
import { CubeCamera, type CameraPose } from '../camera.ts';
import { anglesFor, HOME, MOST_PITCH } from '../viewpoints.ts';

const KEY_STEP = 30;
const DAMPING_S = 0.35;
const GLIDE_S = 0.55;

/** Moves the camera smoothly towards a target pose, always looking at the cube. */
export class Orbit {
  readonly camera = new CubeCamera();
  look: Pick<Look, 'hints' | 'reducedMotion'> = { hints: false, reducedMotion: false };
  private readonly current = { ...HOME, zoom: 1 };
  private goal: CameraPose = { ...this.current };
  private tween: gsap.core.Tween | undefined;

  constructor(private readonly onChange: () => void) {}

  get moving(): boolean {
    return (this.tween?.progress() ?? 1) < 1;
  }

  /** Puts the camera at its current pose, for a picture of this aspect ratio. */
  aim(aspect: number): void {
    this.camera.aim(this.current, aspect, this.look.hints);
  }

  turnBy(yaw: number, pitch: number): void {
    this.glide({ yaw: this.goal.yaw + yaw, pitch: this.pitchedBy(pitch) }, DAMPING_S);
  }

  zoomBy(factor: number): void {
    this.glide({ zoom: MathUtils.clamp(this.goal.zoom * factor, 0.55, 1.7) }, DAMPING_S);
  }

  act(action: ViewAction): void {
    const { yaw, pitch } = this.goal;
    const goals: Record<ViewAction, Partial<CameraPose>> = {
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

  private glide(change: Partial<CameraPose>, duration: number): void {
    this.goal = { ...this.goal, ...change };
    this.stop();
    this.tween = gsap.to(this.current, {
      ...this.goal,
      duration: this.look.reducedMotion ? 0 : duration,
      ease: 'power3.out',
      onUpdate: this.onChange,
    });
  }
}
