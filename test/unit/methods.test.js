import { describe, expect, test } from 'vitest';
import { apply, facelets, isSolved, SOLVED } from '../../src/cube/cube.ts';
import { halfTurns } from '../../src/cube/metrics.ts';
import { invert } from '../../src/cube/move.ts';
import { parity, slotNamed, turnsOf } from '../../src/cube/pieces.ts';
import { SCHEMES } from '../../src/cube/scheme.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { casesIn, cubeOf, DRILL_CASES } from '../../src/methods/cases.ts';
import { recognise } from '../../src/methods/recognition.ts';
import { stagesIn } from '../../src/methods/methods.ts';
import { BOTTOM_CORNERS, MIDDLE_EDGES, TOP_CORNERS, TOP_EDGES } from '../../src/methods/goals.ts';
import { randomCube } from '../../src/solve/random-state.ts';
import { randomMovesScramble } from '../../src/solve/random-turns.ts';
import { seededRandom } from '../../src/solve/random.ts';
import { movesIn } from '../../src/solve/solver.ts';
import { SOLVERS } from '../../src/app/services/solvers.ts';
import { reportOf } from '../../src/text/solution.ts';
import { cubeAfter } from '../support/cubes.js';
import { oracleSolves } from '../support/oracle.js';
import { PROMISES, unmatched as unmatchedIn } from '../support/stages.js';

const unmatched = (cube, places) => unmatchedIn(facelets(cube), places);
const stepsOf = (method, cube, more) => SOLVERS[method]({ cube, ...more }).value.steps;

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** Every way of filling four slots with their own pieces, as [place, sticker] pairs, with the parity of each. */
function fillings(slots) {
  const count = slots[0].length;
  const turnings = Array.from({ length: count ** 4 }, (_, code) =>
    [0, 1, 2, 3].map((at) => Math.floor(code / count ** at) % count),
  );
  const legal = turnings.filter((turns) => turns.reduce((a, b) => a + b) % count === 0);
  const pairs = (order, turns) =>
    slots.flatMap((slot, at) =>
      slot.map((place, side) => [place, turnsOf(slots[order[at]])[turns[at]][side]]),
    );
  return permutations([0, 1, 2, 3]).flatMap((order) =>
    legal.map((turns) => ({ odd: parity(order), pairs: pairs(order, turns) })),
  );
}

describe.each([
  ['beginner', 140],
  ['cfop', 58],
])('%s', (method, longestMean) => {
  test('keeps each stage’s promise on 300 random cubes, within its mean length', () => {
    const random = seededRandom(6);
    let total = 0;
    for (let round = 0; round < 300; round++) {
      let cube = randomCube(random);
      const steps = stepsOf(method, cube);
      expect(steps.map(({ stage }) => stagesIn(method).indexOf(stage))).toSatisfy((order) =>
        order.every((at, i) => at >= (order[i - 1] ?? 0)),
      );

      for (const stage of stagesIn(method)) {
        cube = apply(cube, movesIn({ steps: steps.filter((step) => step.stage === stage) }));
        expect(unmatched(cube, PROMISES[stage])).toEqual([]);
      }
      total += halfTurns(movesIn({ steps }));
    }
    expect(total / 300).toBeLessThanOrEqual(longestMean);
  });

  test('solves all 62,208 last layers', () => {
    const edges = fillings(TOP_EDGES);
    let solved = 0;
    for (const corners of fillings(TOP_CORNERS)) {
      for (const { pairs } of edges.filter(({ odd }) => odd === corners.odd)) {
        const cube = Uint8Array.from(SOLVED);
        for (const [place, sticker] of [...corners.pairs, ...pairs]) cube[place] = sticker;
        solved += Number(
          isSolved(apply(cube, movesIn({ steps: stepsOf(method, cube, { firstLayer: 31 }) }))),
        );
      }
    }
    expect(solved).toBe(62_208);
  });

  test.each(['en', 'ko'])('explains every step in %s, and cubing.js agrees that it solves', (language) => {
    const random = seededRandom(7);
    for (let round = 0; round < 40; round++) {
      const scramble = format(randomMovesScramble(random));
      const { solution, steps } = reportOf(
        { steps: stepsOf(method, cubeAfter(scramble)) },
        SCHEMES.classic,
        language,
      );
      expect(oracleSolves(`${scramble} ${solution}`)).toBe(true);
      expect(steps.filter(({ why }) => why.length < 30 || /undefined|NaN/.test(why))).toEqual([]);
    }
  });

  test.each([
    ['', ''],
    ['x y', ''],
    ['U', "U'"],
    ['R', "z' U'"],
    ['y2 U2', 'U2'],
  ])('"%s" takes only "%s"', (text, solution) => {
    expect(format(movesIn({ steps: stepsOf(method, cubeAfter(text)) }))).toBe(solution);
  });

  test('starts on white where no face is ahead', () => {
    const superflip = cubeAfter("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
    expect(
      ['wca', 'classic'].map((name) =>
        format(stepsOf(method, superflip, { scheme: SCHEMES[name] })[0].moves),
      ),
    ).toEqual(['x2', "z'"]);
  });
});

test('the beginner learns eight algorithms', () => expect(casesIn('beginner')).toHaveLength(8));

test('the 41 pair algorithms spare the other slots, and between them cover every case', () => {
  const [corner, edge] = ['DFR', 'FR'].map(slotNamed);
  const others = [...PROMISES.cross, ...BOTTOM_CORNERS.slice(1).flat(), ...MIDDLE_EDGES.slice(1).flat()];
  const covered = new Set([`${corner[0]} ${edge[0]}`]);
  for (const {
    algorithms: [algorithm],
  } of casesIn('f2l')) {
    expect([algorithm, unmatched(cubeAfter(algorithm), others)]).toEqual([algorithm, []]);
    for (const turn of ['', 'U', 'U2', "U'"]) {
      const cube = apply(SOLVED, invert(movesOf(`${turn} ${algorithm}`)));
      covered.add(`${cube.indexOf(corner[0])} ${cube.indexOf(edge[0])}`);
    }
  }
  // Five slots and three twists for the corner, five slots and two flips for the edge.
  expect([casesIn('f2l').length, covered.size]).toEqual([41, 15 * 10]);
});

test('the 57 and 21 last-layer algorithms keep two layers, and each has a case of its own', () => {
  expect(['oll', 'pll'].map((set) => DRILL_CASES.filter((each) => each.set === set).length)).toEqual([
    57, 21,
  ]);
  for (const each of DRILL_CASES.filter(({ set }) => set === 'oll' || set === 'pll')) {
    expect([each.id, unmatched(cubeOf(each), PROMISES.f2l)]).toEqual([each.id, []]);
    expect(recognise(each.set, cubeOf(each)).found).toBe(each);
  }
});

test('the dots and the crosses have their usual numbers', () => {
  const withEdgesDown = (count) =>
    casesIn('oll').flatMap((each, at) =>
      unmatched(cubeOf(each), [1, 3, 5, 7]).length === count ? at + 1 : [],
    );
  expect([withEdgesDown(4), withEdgesDown(0)]).toEqual([
    [1, 2, 3, 4, 17, 18, 19, 20],
    [21, 22, 23, 24, 25, 26, 27],
  ]);
});
