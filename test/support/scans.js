// Cubes as someone might show them to a camera.
import { chanceFrom, PAINTS } from './render.js';
import { inColours, oracleFacelets } from './oracle.js';

const WESTERN = 'WRGYOB';
export const JAPANESE = 'WRGBOY';

const between = (chance, least, most) => least + (most - least) * chance();
const oneOf = (chance, items) => items[Math.floor(chance() * items.length)];

export const facesOf = (colours) => colours.match(/.{9}/g);
export const turned = (face) => [6, 3, 0, 7, 4, 1, 8, 5, 2].map((from) => face[from]).join('');

export function scrambleFrom(seed) {
  const chance = chanceFrom(seed);
  return Array.from({ length: 30 }, () => oneOf(chance, 'URFDLB') + oneOf(chance, ['', "'", '2'])).join(' ');
}

/** The 54 colour letters of a cube from a shop, held as a scan holds it. */
export const shopCube = (moves, turnedInPlace) => inColours(oracleFacelets(moves, turnedInPlace), WESTERN);

/** The six faces in any order and any way up. */
export function shuffledFaces(colours, seed) {
  const chance = chanceFrom(seed);
  const anyWayUp = (face) =>
    oneOf(chance, [face, turned(face), turned(turned(face)), turned(turned(turned(face)))]);
  const drawn = facesOf(colours).map((face) => ({ face: anyWayUp(face), lot: chance() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ face }) => face);
}

/** Each face's nine colours as a camera might measure them, in a light of its own. */
export function measured(faces, seed) {
  const chance = chanceFrom(seed);
  return faces.map((face) => {
    const exposure = between(chance, 0.75, 1);
    const light = [0, 1, 2].map(() => exposure * between(chance, 0.95, 1.05));
    const seen = (channel, at) => channel * light[at] + between(chance, -6, 6);
    return Array.from(face, (letter) => PAINTS[letter].map(seen));
  });
}

/** Options for `renderFace`: a careless photo. */
export function carelessly(seed) {
  const chance = chanceFrom(seed);
  const exposure = between(chance, 0.55, 1.05);
  return {
    seed,
    width: 400,
    height: 300,
    scale: between(chance, 0.3, 0.7),
    middle: [between(chance, 0.4, 0.6), between(chance, 0.45, 0.55)],
    roll: between(chance, -30, 30),
    tilt: [between(chance, -30, 30), between(chance, -25, 25)],
    noise: between(chance, 1, 8),
    cast: [0, 1, 2].map(() => exposure * between(chance, 0.85, 1.15)),
    shade: between(chance, 0, 0.3),
    glare: between(chance, 0, 0.6),
    logo: true,
    background: oneOf(chance, ['plain', 'clutter', 'tiles', [225, 225, 220], [15, 15, 15]]),
  };
}
