import { Euler, MathUtils, Quaternion } from 'three';

const LIFT = 0.3;
const GAP = 0.26;
/** In radians: it nods towards the camera as it spins. */
const LEAN = 0.1;

export interface FinishPose {
  readonly lift: number;
  readonly rotation: Quaternion;
  readonly gap: number;
  readonly sweep: number;
}

/** The cube lifts, spins once while its cubies part, closes and lands; then light crosses it. */
export function finishPose(share: number): FinishPose {
  const between = (from: number, to: number): number => MathUtils.smootherstep(share, from, to);
  const height = between(0, 0.3) - between(0.42, 0.76);
  const spin = between(0, 0.74);
  return {
    lift: LIFT * height,
    rotation: new Quaternion().setFromEuler(new Euler(LEAN * height, -2 * Math.PI * spin, 0)),
    gap: GAP * (between(0.04, 0.36) - between(0.44, 0.68)),
    sweep: MathUtils.clamp(MathUtils.inverseLerp(0.58, 1, share), 0, 1),
  };
}
