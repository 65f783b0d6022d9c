// The stickers that must match their centres after each stage, counted off the net.
const sides = (...cells) => [9, 18, 36, 45].flatMap((first) => cells.map((cell) => first + cell));

const CROSS = [28, 30, 32, 34, ...sides(7)];
const LAYER = [...CROSS, 27, 29, 33, 35, ...sides(6, 8)];
const TWO_LAYERS = [...LAYER, ...sides(3, 5)];
const ORIENTED = [...TWO_LAYERS, 0, 1, 2, 3, 5, 6, 7, 8];

export const PROMISES = {
  cross: CROSS,
  corners: LAYER,
  middle: TWO_LAYERS,
  f2l: TWO_LAYERS,
  'top-cross': [...TWO_LAYERS, 1, 3, 5, 7],
  'top-face': ORIENTED,
  oll: ORIENTED,
  'top-corners': [...ORIENTED, ...sides(0, 2)],
  'top-edges': [...ORIENTED, ...sides(0, 1, 2)],
  pll: [...ORIENTED, ...sides(0, 1, 2)],
};

export const unmatched = (letters, places) =>
  places.filter((place) => letters[place] !== letters[place - (place % 9) + 4]);

export const hasFinished = (stage, letters) => unmatched(letters, PROMISES[stage]).length === 0;
