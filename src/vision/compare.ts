// Quick judgements of one or two faces, for the camera's live preview.
import { turnsOfFace } from './face-turns.ts';
import { average, difference, scaled, ZERO } from './matrix.ts';
import { sum } from '../cube/numbers.ts';
import { type Tone, toneDistance, toneOf } from './tone.ts';
import type { Rgb, SeenFace } from './types.ts';

/** As a share of the face's diagonal. */
const MOST_MOVEMENT = 0.05;
/** The most by which the light may change the whole face's hue, and by which one sticker may differ besides. */
const MOST_CAST = 0.15;
const MOST_STICKER_CHANGE = 0.13;
/**
 * A face of one colour has no pattern to compare, and some cameras show orange as a light red, so its limits are
 * tighter.
 */
const MOST_PLAIN_CAST = 0.08;
const MOST_PLAIN_EXPOSURE = 0.3;

export function isSteady(a: SeenFace, b: SeenFace): boolean {
  const distance = (from: readonly number[], to: readonly number[]): number =>
    Math.hypot(from[0] - to[0], from[1] - to[1]);
  const reach = MOST_MOVEMENT * distance(a.corners[0], a.corners[2]);
  const isStill = a.corners.every((corner, at) => distance(corner, b.corners[at]) <= reach);
  return isStill && isAlike(a.stickers, b.stickers);
}

/** In any of its four turns, and allowing for a change of light. */
export function isSameFace(a: readonly Rgb[], b: readonly Rgb[]): boolean {
  return turnsOfFace(b).some((turned) => isAlike(a, turned));
}

/** Which of some faces another picture shows again: the one that looks the same, or else has the nearest centre. */
export function nearestFace(face: readonly Rgb[], faces: readonly (readonly Rgb[] | undefined)[]): number {
  const distances = faces.map((other) => {
    if (!other) return Infinity;
    return isSameFace(other, face) ? 0 : toneDistance(toneOf(other[4]), toneOf(face[4]));
  });
  return distances.indexOf(Math.min(...distances));
}

function isAlike(a: readonly Rgb[], b: readonly Rgb[]): boolean {
  const exposure = (sum(a.flat()) + 1) / (sum(b.flat()) + 1);
  const tones = a.map(toneOf);
  const changes = b.map((rgb, at) => difference(toneOf(scaled(rgb, exposure)), tones[at]));
  const cast = toneDistance(average(changes), ZERO);
  if (!isEven(changes)) return false;
  if (!isEven(tones)) return cast <= MOST_CAST;
  return cast <= MOST_PLAIN_CAST && Math.abs(Math.log(exposure)) <= MOST_PLAIN_EXPOSURE;
}

function isEven(tones: readonly Tone[]): boolean {
  const middle = average(tones);
  return tones.every((tone) => toneDistance(tone, middle) <= MOST_STICKER_CHANGE);
}
