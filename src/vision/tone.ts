import type { Vector } from '../cube/geometry.ts';
import { type Colour, COLOURS } from '../cube/scheme.ts';
import { difference } from './matrix.ts';
import type { Rgb } from './types.ts';

/** Lightness, red against green, and yellow against blue. They are logarithms, so a change of light adds to them. */
export type Tone = Vector;

/** Added to each channel, so that the noise of a nearly black one does not swamp the others. */
const BLACK_LEVEL = 50;
/** Shadows change lightness more than hue, so it counts for less. */
const LIGHTNESS_WEIGHT = 0.4;

const AS_PHOTOGRAPHED: Record<Colour, Rgb> = {
  W: [195, 198, 205],
  Y: [200, 190, 55],
  R: [160, 35, 40],
  O: [220, 95, 40],
  G: [45, 145, 85],
  B: [30, 75, 160],
};

/** In the order of `COLOURS`, which is how this folder numbers the colours. */
export const TYPICAL_TONES: readonly Tone[] = COLOURS.map((colour) => toneOf(AS_PHOTOGRAPHED[colour]));

const PINK = toneOf([225, 85, 160]);

/** The sets of six that cubes are sold with: pink may stand in for red or for orange. */
export const PALETTES: readonly (readonly Tone[])[] = [
  TYPICAL_TONES,
  TYPICAL_TONES.with(COLOURS.indexOf('R'), PINK),
  TYPICAL_TONES.with(COLOURS.indexOf('O'), PINK),
];

export function toneOf(rgb: Rgb): Tone {
  const [red, green, blue] = rgb.map((channel) => Math.log(channel + BLACK_LEVEL));
  return [(red + green + blue) / 3, (red - green) / Math.SQRT2, (red + green - 2 * blue) / Math.sqrt(6)];
}

export function toneDistance(a: Tone, b: Tone): number {
  const [lightness, redness, yellowness] = difference(a, b);
  return Math.hypot(LIGHTNESS_WEIGHT * lightness, redness, yellowness);
}
