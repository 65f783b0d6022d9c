// Draws one face of a cube as a camera might see it. It imports no TypeScript, so that benchmarks can use it too.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const PAINTS = {
  W: [228, 228, 224],
  Y: [232, 212, 40],
  R: [188, 28, 40],
  O: [240, 112, 28],
  G: [28, 160, 78],
  B: [24, 78, 186],
};

const DEFAULTS = {
  width: 640,
  height: 480,
  /** `black`, `white` or `stickerless`. */
  body: 'black',
  /** The face's side, as a share of the picture's shorter side. */
  scale: 0.6,
  /** The face's middle, as shares of the picture. */
  middle: [0.5, 0.5],
  /** Degrees clockwise. */
  roll: 0,
  /** Degrees about the upright axis, or about the upright and the level axes. */
  tilt: 0,
  /** The standard deviation of each channel, out of 255. */
  noise: 2,
  /** What red, green and blue are multiplied by. */
  cast: [1, 1, 1],
  /** The share of the light that is lost from one side of the picture to the other. */
  shade: 0,
  /** How white a highlight on the face is at its brightest, from 0 to 1. */
  glare: 0,
  /** Whether a white centre has one. */
  logo: false,
  /** `plain`, `clutter`, `tiles`, or red, green and blue. */
  background: 'plain',
  seed: 1,
};

/** Half the width of a sticker and the radius of its corners, in cubies, and the plastic round it. */
const BODIES = {
  black: { half: 0.42, radius: 0.1, plastic: () => [18, 18, 20] },
  white: { half: 0.41, radius: 0.08, plastic: () => [222, 222, 216] },
  stickerless: { half: 0.47, radius: 0.14, plastic: (paint) => times(paint, 0.85) },
};
const CUBIE = { half: 0.485, radius: 0.14 };
/** From the camera to the face, in cubies. */
const DISTANCE = 12;
const SUBPIXELS = [
  [0.25, 0.25],
  [0.75, 0.75],
];

const times = (colour, factor) => colour.map((channel) => channel * factor);
const radians = (degrees) => (degrees * Math.PI) / 180;

/** Numbers from 0 up to 1. */
export function chanceFrom(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformInt(generator, 0, 2 ** 24 - 1) / 2 ** 24;
}

/** `letters` are nine of `WYROGB`, or nine lists of red, green and blue. Without any, there is only the background. */
export function renderFace(letters, options = {}) {
  const settings = { ...DEFAULTS, ...options };
  const { width, height, noise, cast, shade } = settings;
  const chance = chanceFrom(settings.seed);
  const scene = sceneOf(letters, settings, chance);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const x = at % width;
    const [first, second] = SUBPIXELS.map(([right, down]) => scene(x + right, Math.floor(at / width) + down));
    const light = (1 - (shade * x) / width) / 2;
    for (let channel = 0; channel < 3; channel++) {
      const grain = noise && noise * Math.sqrt(6) * (chance() - chance());
      data[4 * at + channel] = (first[channel] + second[channel]) * light * cast[channel] + grain;
    }
  }
  return { width, height, data };
}

function sceneOf(letters, settings, chance) {
  const background = backgroundOf(settings, chance);
  if (!letters) return background;
  const toFace = cameraOf(settings);
  const face = faceOf(letters, settings, chance);
  return (x, y) => {
    const [across, down] = toFace(x, y);
    return Math.abs(across) < 1.5 && Math.abs(down) < 1.5 ? face(across, down) : background(x, y);
  };
}

/** Follows a pixel's ray to the face's plane, where the cubies' middles are at -1, 0 and 1. */
function cameraOf({ width, height, scale, middle, roll, tilt }) {
  const [yaw, pitch = 0] = [tilt].flat().map(radians);
  const cubie = (scale * Math.min(width, height)) / 3;
  const right = [Math.cos(yaw), 0, Math.sin(yaw)];
  const down = [-Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch), Math.cos(yaw) * Math.sin(pitch)];
  const cos = Math.cos(radians(roll)) / cubie;
  const sin = Math.sin(radians(roll)) / cubie;
  return (column, row) => {
    const x = cos * (column - middle[0] * width) + sin * (row - middle[1] * height);
    const y = cos * (row - middle[1] * height) - sin * (column - middle[0] * width);
    const a = right[0] - (x * right[2]) / DISTANCE;
    const b = down[0] - (x * down[2]) / DISTANCE;
    const c = right[1] - (y * right[2]) / DISTANCE;
    const d = down[1] - (y * down[2]) / DISTANCE;
    return [(x * d - y * b) / (a * d - b * c), (y * a - x * c) / (a * d - b * c)];
  };
}

function faceOf(letters, { body, logo, glare }, chance) {
  const paints = Array.from(letters, (letter) => PAINTS[letter] ?? letter);
  const highlight = [3 * chance() - 1.5, 3 * chance() - 1.5];
  const hasLogo = logo && letters[4] === 'W';
  return (across, down) => {
    const column = Math.round(across);
    const row = Math.round(down);
    const colour =
      hasLogo && isOnLogo(across, down)
        ? [30, 60, 170]
        : cubieAt(across - column, down - row, paints[3 * row + column + 4], BODIES[body]);
    if (!glare) return colour;
    const whiteness = glare * Math.exp(-((across - highlight[0]) ** 2 + (down - highlight[1]) ** 2) / 0.15);
    return colour.map((channel) => channel + whiteness * (255 - channel));
  };
}

function isOnLogo(across, down) {
  return Math.hypot(across, down) < 0.3 && Math.sin(30 * across + 12 * down) > -0.3;
}

function cubieAt(across, down, paint, body) {
  const isIn = ({ half, radius }) => {
    const beyond = (offset) => Math.max(0, Math.abs(offset) - half + radius) ** 2;
    return beyond(across) + beyond(down) < radius ** 2;
  };
  if (isIn(body)) return paint;
  return isIn(CUBIE) ? body.plastic(paint) : times(body.plastic(paint), 0.45);
}

function backgroundOf({ background, width, height }, chance) {
  const wall = Array.isArray(background) ? background : [140, 128, 116];
  const tile = Math.min(width, height) / (6 + 6 * chance());
  if (background === 'tiles')
    return (x, y) => (x % tile < tile / 12 || y % tile < tile / 12 ? wall : [205, 210, 215]);
  if (background !== 'clutter') return () => wall;
  const things = Array.from({ length: 40 }, () => thingIn(width, height, chance));
  return (x, y) => things.find((thing) => thing.covers(x, y))?.colour ?? wall;
}

/** A box or an oval of any colour. */
function thingIn(width, height, chance) {
  const middle = [chance() * width, chance() * height];
  const reach = [width, height].map((side) => side * (0.02 + 0.12 * chance()));
  const isOval = chance() < 0.4;
  const covers = (x, y) => {
    const across = Math.abs(x - middle[0]) / reach[0];
    const down = Math.abs(y - middle[1]) / reach[1];
    return across < 1 && down < 1 && (!isOval || across ** 2 + down ** 2 < 1);
  };
  return { covers, colour: [chance(), chance(), chance()].map((share) => 30 + 200 * share) };
}
