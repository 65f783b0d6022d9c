import { expect, test } from 'vitest';
import { PALETTES } from '../../src/cube/palette.ts';

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const DEFICIENCIES = {
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};
const TO_CONES = [
  [0.4122, 0.5363, 0.0514],
  [0.2119, 0.6807, 0.1074],
  [0.0883, 0.2817, 0.63],
];
const TO_OKLAB = [
  [0.2105, 0.7936, -0.0041],
  [1.978, -2.4286, 0.4506],
  [0.0259, 0.7828, -0.8087],
];

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, factor, at) => sum + factor * vector[at], 0));

function closestPair(palette, deficiency) {
  const linear = (hex) => hex.match(/\w\w/g).map((byte) => (parseInt(byte, 16) / 255) ** 2.2);
  const clamped = (hex) => times(deficiency, linear(hex)).map((value) => Math.min(1, Math.max(0, value)));
  const seen = Object.values(palette).map((hex) =>
    times(TO_OKLAB, times(TO_CONES, clamped(hex)).map(Math.cbrt)),
  );
  return Math.min(
    ...seen.flatMap((a, at) =>
      seen.slice(at + 1).map((b) => Math.hypot(...a.map((value, axis) => value - b[axis]))),
    ),
  );
}

test.each(Object.keys(DEFICIENCIES))(
  'the colour-blind palette keeps six distinct colours under %s',
  (name) => {
    expect(closestPair(PALETTES['colour-blind'], DEFICIENCIES[name])).toBeGreaterThan(0.13);
  },
);
