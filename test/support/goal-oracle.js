// The named goals as their definitions read, on stickers that cubing.js turns.
import { kpuzzle, PIECES, PLACES } from './oracle.js';

export const AXIS_OF = Object.fromEntries(
  ['RLMrl', 'UDEud', 'FBSfb'].flatMap((layers, axis) => [...layers].map((layer) => [layer, axis])),
);

const faceOf = (place) => 'URFDLB'[Math.floor(place / 9)];
const sorted = (name) => [...name].sort((a, b) => a.localeCompare(b)).join('');
const ALL = [...PLACES.keys()];
const PLACES_ON = new Map(
  PLACES.map((name) => [sorted(name), ALL.filter((place) => PLACES[place] === name)]),
);
const placesOn = (names) => names.split(' ').flatMap((name) => PLACES_ON.get(sorted(name)));
const permutations = new Map();

/** At each place, the place where its sticker began. */
export function labelsAfter(moves) {
  const { patternData } = kpuzzle.defaultPattern().applyAlg(moves);
  return PLACES.map((name, place) => {
    const orbit = ['CENTERS', 'EDGES', 'CORNERS'][name.length - 1];
    const slot = PIECES[orbit].indexOf(name);
    const piece = PIECES[orbit][patternData[orbit].pieces[slot]];
    const face = piece[(name.indexOf(faceOf(place)) + patternData[orbit].orientation[slot]) % piece.length];
    return placesOn(piece).find((home) => faceOf(home) === face);
  });
}

export function permutationOf(move) {
  if (!permutations.has(move)) permutations.set(move, labelsAfter(move));
  return permutations.get(move);
}

export const turned = (labels, permutation) => permutation.map((from) => labels[from]);

const centreColour = (labels, place) => faceOf(labels[place - (place % 9) + 4]);
const CROSS = 'DF DR DB DL';
const PAIRS = ['DFR FR', 'DFL FL', 'DBL BL', 'DBR BR'];
const LEFT = 'L DL FL BL DFL DBL';
const BLOCKS = `${LEFT} R DR FR BR DFR DBR`;
const EDGE_FIRSTS = PIECES.EDGES.map((name) => placesOn(name).find((place) => faceOf(place) === name[0]));
const HOLDS = ['', 'x', 'x2', "x'", 'z', "z'"].flatMap((tip) =>
  ['', 'y', 'y2', "y'"].map((spin) => labelsAfter(`${tip} ${spin}`)),
);
const holdOf = (labels) => HOLDS.find((held) => held[4] === labels[4] && held[22] === labels[22]);

function areEdgesOriented(labels) {
  const held = holdOf(labels);
  return EDGE_FIRSTS.every((place) => EDGE_FIRSTS.includes(held.indexOf(labels[place])));
}

/** Says of later cubes whether they meet the goal that was set on `start`. `shown` are the stickers that are not grey. */
export function goalTest(goal, start, shown = ALL) {
  const standing = HOLDS.find((held) => placesOn(LEFT).every((place) => held[place] === start[place]));
  const home = (goal === 'second-block' || goal === 'cmll') && standing ? standing : holdOf(start);
  /** The pieces that belong in some slots at the start are there, as on a solved cube in some hold. */
  const solved = (names, isByCentres = true) => {
    const places = placesOn(names);
    const stickers = new Set(places.map((place) => home[place]));
    const holds = HOLDS.filter((held) => places.every((place) => stickers.has(held[place])));
    return (labels) =>
      holds.some(
        (held) =>
          places.every((place) => held[place] === labels[place]) && (!isByCentres || held === holdOf(labels)),
      );
  };
  const [cross, line, layers] = [CROSS, 'DF DB', `${CROSS} ${PAIRS.join(' ')}`].map((names) => solved(names));
  const matches = (places) => (labels) =>
    places.every((place) => faceOf(labels[place]) === centreColour(labels, place));
  const pairs = PAIRS.map((names) => matches(placesOn(names)));
  const top = matches(ALL.slice(0, 9));
  const isShown = ALL.map((sticker) => shown.includes(sticker));
  return {
    solved: (labels) =>
      labels.every((sticker, place) => !isShown[sticker] || faceOf(sticker) === centreColour(labels, place)),
    cross,
    xcross: (labels) => cross(labels) && pairs.some((pair) => pair(labels)),
    eo: areEdgesOriented,
    eoline: (labels) => line(labels) && areEdgesOriented(labels),
    eocross: (labels) => cross(labels) && areEdgesOriented(labels),
    'first-block': solved(LEFT, false),
    'second-block': solved(BLOCKS, false),
    f2l: layers,
    oll: (labels) => layers(labels) && top(labels),
    cmll: solved(`${BLOCKS} UFR UFL UBL UBR`, false),
  }[goal];
}
