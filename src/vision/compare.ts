// Quick judgements of one or two faces, for the camera's live preview.
import { type Colour, COLOURS } from '../cube/scheme.ts';
import { turnsOfFace } from './face-turns.ts';
import { average, difference } from './matrix.ts';
import { indexOfLeast } from './numbers.ts';
import { type Tone, toneDistance, toneOf, TYPICAL_TONES } from './tone.ts';
import type { Rgb, SeenFace } from './types.ts';

/** As a share of the face's diagonal. */
const MOST_MOVEMENT = 0.05;
/** The most by which the light may change the whole face's hue, and by which one sticker may differ besides. */
const MOST_CAST = 0.12;
const MOST_STICKER_CHANGE = 0.15;

export function guessColours(stickers: readonly Rgb[]): Colour[] {
  return stickers
    .map(toneOf)
    .map((tone) => COLOURS[indexOfLeast(TYPICAL_TONES.map((typical) => toneDistance(tone, typical)))]);
}

export function isSteady(a: SeenFace, b: SeenFace): boolean {
  const distance = (from: readonly number[], to: readonly number[]): number =>
    Math.hypot(from[0] - to[0], from[1] - to[1]);
  const reach = MOST_MOVEMENT * distance(a.corners[0], a.corners[2]);
  const isStill = a.corners.every((corner, at) => distance(corner, b.corners[at]) <= reach);
  return isStill && isAlike(a.stickers.map(toneOf), b.stickers.map(toneOf));
}

/** In any of its four turns, and at any exposure. */
export function isSameFace(a: readonly Rgb[], b: readonly Rgb[]): boolean {
  const tones = a.map(toneOf);
  return turnsOfFace(b.map(toneOf)).some((turned) => isAlike(tones, turned));
}

function isAlike(a: readonly Tone[], b: readonly Tone[]): boolean {
  const changes = a.map((tone, at) => difference(tone, b[at]));
  const light = average(changes);
  const cast = Math.hypot(light[1], light[2]);
  return cast <= MOST_CAST && changes.every((change) => toneDistance(change, light) <= MOST_STICKER_CHANGE);
}
