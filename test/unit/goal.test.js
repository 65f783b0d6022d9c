// Goals against cubing.js and known counts, with those of Roux and ZZ written out here.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { byGoal, goalOf, heldFor, isMet } from '../../src/cube/goal.ts';
import { placesOf } from '../../src/cube/orientation.ts';
import { EDGES } from '../../src/cube/pieces.ts';
import {
  BLOCKS_AND_CORNERS,
  BOTH_BLOCKS,
  EO_LINE,
  FIRST_BLOCK,
  CENTRES,
  CROSS,
  SOLVED_CUBE,
  TOP_CROSS,
  TWO_LAYERS,
} from '../../src/methods/goals.ts';
import { METHODS } from '../../src/methods/methods.ts';
import { statesBetween } from '../../src/methods/probability.ts';
import { caseOn } from '../../src/methods/recognition.ts';
import { SETS } from '../../src/methods/sets/all.ts';

import { movesOf } from '../../src/notation/parse.ts';
import { outcomeOf } from '../../src/practice/drill-case.ts';
import { pick, seededRandom } from '../../src/solve/random.ts';
import { cubeAfter } from '../support/cubes.js';
import { kpuzzle, oracleFacelets } from '../support/oracle.js';
import { hasFinished } from '../support/stages.js';

const turnsOf = (layers) => layers.split('').flatMap((layer) => [layer, `${layer}'`, `${layer}2`]);

const EO = goalOf({ oriented: EDGES }, CENTRES);

const SUNE = "R U R' U R U2 R'";
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";

/** Short runs of the given pieces of notation, each paired with the oracle's verdict and ours. Both verdicts must come up. */
function expectAgreement(goal, words, oracle) {
  const random = seededRandom(1);
  const verdicts = new Set();
  for (let round = 0; round < 400; round++) {
    const text = Array.from({ length: 1 + random(5) }, () => pick(words, random)).join(' ');
    expect([text, isMet(goal, cubeAfter(text))]).toEqual([text, oracle(text)]);
    verdicts.add(oracle(text));
  }
  expect(verdicts.size).toBe(2);
}

describe('edges oriented', () => {
  test('is met when cubing.js has no edge flipped', () => {
    const flips = (text) => kpuzzle.defaultPattern().applyAlg(text).patternData.EDGES.orientation;
    expectAgreement(EO, turnsOf('UDLRFB'), (text) => !flips(text).includes(1));
  });

  test('goes by the front that is held', () => {
    const texts = ['F', 'F y', 'R', 'R y', 'R y2', 'x R', 'M', 'M2'];
    expect(texts.filter((text) => isMet(EO, cubeAfter(text)))).toEqual([
      'F y',
      'R',
      'R y2',
      'x R',
      'M',
      'M2',
    ]);
  });

  test('has 2,048 states at the known distances, and one of them meets it', () => {
    const turns = movesOf(turnsOf('UDLRFB').join(' '));
    const stateOf = (cube) =>
      EO.oriented
        .map((sticker) => placesOf(cube)[sticker])
        .sort((a, b) => a - b)
        .join();
    const seen = new Map([[stateOf(SOLVED), SOLVED]]);
    const counts = [];
    for (let level = [SOLVED]; level.length > 0;) {
      counts.push(level.length);
      level = level
        .flatMap((cube) => turns.map((turn) => apply(cube, [turn])))
        .filter((cube) => !seen.has(stateOf(cube)) && seen.set(stateOf(cube), cube));
    }
    expect(counts).toEqual([1, 2, 25, 202, 620, 900, 285, 13]);
    expect([...seen.values()].filter((cube) => isMet(EO, cube))).toEqual([SOLVED]);
  });
});

describe('Roux’s goals', () => {
  // The stickers that must share a colour, counted off the net.
  const LEFT_BLOCK = [
    [39, 40, 41, 42, 43, 44],
    [27, 30, 33],
    [21, 24],
    [50, 53],
  ];
  const BLOCKS = [
    [39, 40, 41, 42, 43, 44],
    [12, 13, 14, 15, 16, 17],
    [27, 30, 33, 29, 32, 35],
    [21, 24, 23, 26],
    [50, 53, 48, 51],
  ];
  const WITH_CORNERS = [
    [0, 2, 6, 8],
    ...[[36, 38], [9, 11], [], [18, 20], [45, 47]].map((more, at) => [...BLOCKS[at], ...more]),
  ];
  const WORDS = [...turnsOf('MMU'), 'r', "R'", 'x', 'y', SUNE, T_PERM, "M' U M U'"];

  test.each([
    ['the first block', FIRST_BLOCK, LEFT_BLOCK],
    ['both blocks', BOTH_BLOCKS, BLOCKS],
    ['CMLL', BLOCKS_AND_CORNERS, WITH_CORNERS],
  ])('%s is met when cubing.js shows it, wherever the centres are', (_, goal, groups) => {
    expectAgreement(goal, WORDS, (text) => {
      const letters = oracleFacelets(text);
      return groups.every((group) => group.every((place) => letters[place] === letters[group[0]]));
    });
  });

  test('a turned M slice breaks the cross and leaves the blocks their colours', () => {
    const cube = cubeAfter("M' U2 M2 U2");
    expect([CROSS, FIRST_BLOCK, BLOCKS_AND_CORNERS].map((goal) => isMet(goal, cube))).toEqual([
      false,
      true,
      true,
    ]);
    expect(byGoal(BLOCKS_AND_CORNERS, cubeAfter("z y M' U2 M2 U2"))).toEqual(cube);
    expect(heldFor(BLOCKS_AND_CORNERS, cubeAfter("M' U2 M2 U2 z y"))).toEqual(cube);
  });

  test('a drill judges by the blocks', () => {
    const outcomes = ['M y', 'M U', `M ${SUNE}`, 'M R'].map((text) =>
      outcomeOf({ from: BOTH_BLOCKS, to: BLOCKS_AND_CORNERS }, cubeAfter(text)),
    );
    expect(outcomes).toEqual(['solved', 'solved', 'unsolved', 'scrambled']);
  });
});

test('a goal is plain data', () => expect(JSON.parse(JSON.stringify(EO_LINE))).toEqual(EO_LINE));

test.each([...METHODS.beginner, ...METHODS.cfop])(
  'the step $name is met when its stickers match',
  ({ name, goal }) => {
    const words = ['U', "U'", 'x', 'y', 'R', "R U R'", "F R U R' U' F'", SUNE, T_PERM, "M2 U M U2 M' U M2"];
    expectAgreement(goal, words, (text) => hasFinished(name, oracleFacelets(text)));
  },
);

test('the states between two goals are the known numbers', () => {
  const pairs = [
    ...Object.values(SETS)
      .slice(0, 3)
      .map(({ from, to }) => [from, to]),
    [CENTRES, EO],
    [CENTRES, EO_LINE],
    [CENTRES, CROSS],
    [CENTRES, FIRST_BLOCK],
    [BOTH_BLOCKS, BLOCKS_AND_CORNERS],
    [TOP_CROSS, SOLVED_CUBE],
    [TWO_LAYERS, SOLVED_CUBE],
  ];
  expect(pairs.map(([from, to]) => statesBetween(from, to))).toEqual([
    150, 216, 288, 2048, 270_336, 190_080, 5_322_240, 648, 7776, 62_208,
  ]);
});

test('a case is named only on a cube that is ready for its set', () => {
  const namesOn = (text) => ['f2l', 'oll', 'pll'].flatMap((set) => caseOn(set, cubeAfter(text))?.id ?? []);
  const texts = ["R U' R' U", `z2 (${SUNE})' y`, `x ${T_PERM} U`, 'U', `${T_PERM} D`];
  expect(texts.map(namesOn)).toEqual([['F2L 4'], ['OLL 27'], ['PLL T'], [], []]);
});

test('outside methods/ and text/, at most a dozen files name CFOP or its steps', () => {
  // Identifiers are cut into their words, so that `isAllOll` counts and `follow` does not.
  const wordsOf = (source) => source.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4');
  const naming = readdirSync('src', { recursive: true })
    .filter((path) => /\.\w+$/.test(path) && !/^(methods|text)[\\/]/.test(path))
    .filter((path) => /cfop|f2l|pll|(?<![a-z])oll/i.test(wordsOf(readFileSync(`src/${path}`, 'utf8'))));
  expect(naming.length, naming.join(' ')).toBeLessThanOrEqual(12);
});
