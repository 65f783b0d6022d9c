// What the order of a cube's centres says about it.
import type { Cube } from '../../cube/cube.ts';
import { centreOf, FACES } from '../../cube/geometry.ts';
import { orientations } from '../../cube/orientation.ts';
import { type Colour, type Scheme, SCHEMES } from '../../cube/scheme.ts';

export type SchemeKind = 'western' | 'japanese' | 'mirrored' | 'other';

/** Blue is opposite white. */
const JAPANESE: Scheme = ['W', 'R', 'G', 'B', 'O', 'Y'];
const CENTRES = FACES.map(centreOf);

export function kindOfScheme(scheme: Scheme): SchemeKind {
  const [up, right, front, down, left, back] = scheme;
  const inMirror = [up, left, front, down, right, back];
  if (isHoldOf(scheme, SCHEMES.wca)) return 'western';
  if (isHoldOf(scheme, JAPANESE)) return 'japanese';
  return isHoldOf(inMirror, SCHEMES.wca) || isHoldOf(inMirror, JAPANESE) ? 'mirrored' : 'other';
}

/** For each place, where its sticker comes from when the cube is held with white on top, and green in front or else red. */
export function standardHold(scheme: Scheme): number[] {
  const colourAt = (hold: Cube, face: 'U' | 'F'): Colour => scheme[Math.floor(hold[centreOf(face)] / 9)];
  const whiteUp = orientations().filter(({ cube }) => colourAt(cube, 'U') === 'W');
  const facing = (colour: Colour): typeof whiteUp =>
    whiteUp.filter(({ cube }) => colourAt(cube, 'F') === colour);
  return Array.from([...facing('G'), ...facing('R')][0].cube);
}

function isHoldOf(scheme: Scheme, known: Scheme): boolean {
  return orientations().some(({ cube }) =>
    CENTRES.every((place, face) => known[Math.floor(cube[place] / 9)] === scheme[face]),
  );
}
