import { gsap } from 'gsap/gsap-core';
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Tilt } from '../app/view.ts';
import { centreOf, FACES, FRAMES } from '../cube/geometry.ts';
import { SLICE } from '../cube/move.ts';
import { type Colour, colours } from '../cube/scheme.ts';
import type { Picture } from './model/model.ts';

/** About the time between a gyro's readings. */
const EASE_SECONDS = 0.1;

/** Eases from one reading of a smart cube's gyro to the next. */
export class TiltFollower {
  private current: Quaternion | undefined;
  private tween: gsap.core.Tween | undefined;

  constructor(private readonly onChange: () => void) {}

  follow(tilt: Tilt | undefined): void {
    this.tween?.kill();
    const to =
      tilt &&
      new Quaternion(...tilt.front)
        .invert()
        .multiply(new Quaternion(...tilt.now))
        .normalize();
    const from = this.current?.clone();
    if (!to || !from) {
      this.current = to;
      return this.onChange();
    }
    const eased = { share: 0 };
    const onUpdate = (): void => {
      this.current = from.clone().slerp(to, eased.share);
      this.onChange();
    };
    this.tween = gsap.to(eased, { share: 1, duration: EASE_SECONDS, ease: 'none', onUpdate });
  }

  /** The gyro moves with the centres, so whatever has moved them on screen is taken out again. */
  rotationOf(picture: Picture): Quaternion | undefined {
    return this.current?.clone().multiply(rotationOfCentres(picture).invert());
  }
}

function rotationOfCentres({ cube, scheme, partMove }: Picture): Quaternion {
  const stickers = colours(cube, scheme);
  const toward = (colour: Colour): Vector3 =>
    new Vector3(...FRAMES[FACES.find((face) => stickers[centreOf(face)] === colour) ?? 'U'].normal);
  const held = new Quaternion().setFromRotationMatrix(
    new Matrix4().makeBasis(toward('R'), toward('W'), toward('G')),
  );
  if (!partMove || !(partMove.layers & SLICE)) return held;
  const axis = new Vector3().setComponent(partMove.axis, 1);
  return held.premultiply(new Quaternion().setFromAxisAngle(axis, (-partMove.turns * Math.PI) / 2));
}
