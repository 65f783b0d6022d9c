import { MathUtils, Vector3 } from 'three';
import type { Viewpoint } from '../app/view.ts';
import { STICKERS } from '../cube/geometry.ts';

/** In degrees: yaw to the right of F, pitch above the horizon. */
export interface Angles {
  readonly yaw: number;
  readonly pitch: number;
}

export const HOME: Angles = { yaw: 34, pitch: 27 };
/** The limits and the pace of orbiting by hand. */
export const MOST_PITCH = 88;
export const DEGREES_PER_PX = 0.4;

/** Sorted by distance from the home view. */
const CORNER_VIEWS = [HOME.pitch, -HOME.pitch].flatMap((pitch) =>
  [34, -34, 124, -124].map((yaw) => ({ yaw, pitch })),
);
/** For the faces U R F D L B. */
const FACE_VIEWS: readonly Angles[] = [
  { yaw: 10, pitch: 64 },
  { yaw: 104, pitch: 18 },
  { yaw: 14, pitch: 18 },
  { yaw: 10, pitch: -64 },
  { yaw: 284, pitch: 18 },
  { yaw: 194, pitch: 18 },
];
const OVER_THE_TOP: Angles = { yaw: 0, pitch: 120 };
/** A face that is turned further away than this cannot be read. */
const LEAST_FACING = 0.3;

export function anglesFor(viewpoint: Viewpoint | undefined): Angles {
  if (!viewpoint) return HOME;
  if (viewpoint === 'over-the-top') return OVER_THE_TOP;
  if ('facing' in viewpoint) return FACE_VIEWS[Math.floor(viewpoint.facing / 9)];
  // The first place matters most.
  const score = (angles: Angles): number =>
    viewpoint.seeing.reduce((sum, place, at) => sum + Number(canSee(angles, place)) * (at === 0 ? 2 : 1), 0);
  return CORNER_VIEWS.toSorted((a, b) => score(b) - score(a))[0];
}

export function directionOf({ yaw, pitch }: Angles): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - pitch), MathUtils.degToRad(yaw));
}

function canSee(angles: Angles, place: number): boolean {
  return directionOf(angles).dot(new Vector3(...STICKERS[place].normal)) > LEAST_FACING;
}
