// The 16 symmetries that keep U and D on their axis. Bits 0 to 2 of a symmetry's number mirror x, y and z,
// and bit 3 swaps x with z. Cubes that differ only by one are equally far from the goal of either phase.
import { FACES, faceToward, FRAMES, vector } from '../../cube/geometry.ts';
import type { Coordinate } from './coordinates.ts';
import { ALL_TURNS, TURN_COUNT, turnsIn } from './turns.ts';

export const SYMMETRY_COUNT = 16;
export const SWAPS_AXES = 8;

/**
 * At `16 * value + symmetry`, the value that the mirrored cube has. A symmetry that swaps the axes is applied
 * to a value of `swapped`, which is the same aspect seen along the other axis.
 */
export function imagesOf(coordinate: Coordinate, swapped = coordinate): Uint16Array {
  const images = new Uint16Array(coordinate.size * SYMMETRY_COUNT);
  const mirrored = Uint8Array.from(
    Array.from({ length: SYMMETRY_COUNT }, (_, symmetry) => mirroredTurns(symmetry)).flat(),
  );
  fillImages(coordinate, coordinate, mirrored, 0, images);
  fillImages(swapped, coordinate, mirrored, SWAPS_AXES, images);
  return images;
}

/**
 * Fills in the images under eight symmetries: if some turns lead to a value, their mirror images lead to its
 * image.
 */
function fillImages(
  from: Coordinate,
  to: Coordinate,
  mirrored: Uint8Array,
  first: number,
  images: Uint16Array,
): void {
  images.fill(to.solved, from.solved * SYMMETRY_COUNT + first, from.solved * SYMMETRY_COUNT + first + 8);
  for (let at = 0; at < from.firstReachedBy.length; at++) {
    const entry = from.firstReachedBy[at];
    const before = ((entry / TURN_COUNT) | 0) * SYMMETRY_COUNT;
    const after = from.next[entry] * SYMMETRY_COUNT;
    for (let symmetry = first; symmetry < first + 8; symmetry++) {
      const mirroredTurn = mirrored[symmetry * TURN_COUNT + (entry % TURN_COUNT)];
      images[after + symmetry] = to.next[images[before + symmetry] * TURN_COUNT + mirroredTurn];
    }
  }
}

function mirroredTurns(symmetry: number): number[] {
  const reverses = (symmetry ^ (symmetry >> 1) ^ (symmetry >> 2) ^ (symmetry >> 3)) & 1;
  return turnsIn(ALL_TURNS).map((turn) => {
    const { normal } = FRAMES[FACES[Math.floor(turn / 3)]];
    const image = vector(
      (axis) => normal[symmetry & SWAPS_AXES ? 2 - axis : axis] * ((symmetry >> axis) & 1 ? -1 : 1),
    );
    return 3 * FACES.indexOf(faceToward(image)) + (reverses ? 2 - (turn % 3) : turn % 3);
  });
}

/**
 * For each value, the number of its symmetry class in the high 16 bits. The low 16 have a bit for each symmetry
 * that takes the value to the least of its class.
 */
export function classesOf(coordinate: Coordinate): Int32Array {
  const images = imagesOf(coordinate);
  const classes = new Int32Array(coordinate.size);
  let classCount = 0;
  for (let value = 0; value < classes.length; value++) {
    const least = leastImage(images, value);
    const classNumber = least === value ? classCount : classes[least] >> 16;
    if (least === value) classCount++;
    classes[value] = (classNumber << 16) | symmetriesGiving(images, value, least);
  }
  return classes;
}

function leastImage(images: Uint16Array, value: number): number {
  let least = value;
  for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
    least = Math.min(least, images[value * SYMMETRY_COUNT + symmetry]);
  return least;
}

function symmetriesGiving(images: Uint16Array, value: number, image: number): number {
  let found = 0;
  for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
    found |= +(images[value * SYMMETRY_COUNT + symmetry] === image) << symmetry;
  return found;
}
