// Solves are composed backwards from their steps, so each step is known without asking Cubist.
import { describe, expect, test } from 'vitest';
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { isMet } from '../../src/cube/goal.ts';
import { stepsOfSolve } from '../../src/methods/steps/steps.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { movesIn, untimed } from '../../src/solve/solver.ts';
import { TUTOR_SOLVERS } from '../../src/learn/solvers/all.ts';
import { randomCube } from '../../src/solve/random-state.ts';
import { seededRandom } from '../../src/solve/random.ts';
import { goalTest, labelsAfter } from '../support/goal-oracle.js';
import { oracleFacelets, oracleSolves } from '../support/oracle.js';

const PAIR_NAMES = Array(4).fill('pair');
const [SUNE, T_PERM] = ["R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"];
const CROSS = "D R' F D2 L B'";

const F2L = [CROSS, "U L U' L'", "U R' U' R U' R' U R", "U' L' U2 L U' L' U L", "U F' U2 F U R U' R'"];
const SOLVES = {
  cfop: [
    [...F2L, "U r U R' U R U2 r'", `U' ${T_PERM} U`],
    ['cross', ...PAIR_NAMES, 'oll', 'pll'],
  ],
  roux: [
    [
      "F D' B2 U R' F'",
      "U R2 U M' U2 r U' R' U2 M2 U R U' R'",
      `U ${SUNE}`,
      "M' U M' U2 M U M2 U' M' U2 M U2",
    ],
    ['first-block', 'second-block', 'cmll', 'lse'],
  ],
  zz: [
    [
      "D F' R U B L2 D R'",
      "U L U' L'",
      "U R' U' R U' R' U R",
      "U' L' U2 L U' L' U L",
      "U R U2 R' U R U' R'",
      `U ${SUNE} U2`,
    ],
    ['eocross', ...PAIR_NAMES, 'zbll'],
  ],
};

const HOLDS = ['', 'x', 'x2', "x'", 'z', "z'"].flatMap((tip) =>
  ['', 'y', 'y2', "y'"].map((spin) => `${tip} ${spin}`),
);
const lengthOf = (text) => text.split(' ').filter((name) => /^[^xyz]/.test(name)).length;

function cut(scramble, solution, facts) {
  const found = stepsOfSolve(apply(SOLVED, movesOf(scramble)), movesOf(solution), facts);
  const written = found?.steps.map(({ moves }) => format(moves));
  if (found) expect(oracleSolves(`${scramble} ${written.join(' ')}`)).toBe(true);
  return found && { ...found, written, names: found.steps.map(({ name }) => name) };
}

const composed = (steps, facts) => cut(`(${steps.join(' ')})'`, steps.join(' '), facts);

/** As a smart cube reports them: quarter turns of faces, named by their centres. A slice's two faces come at once. */
function reported(hold, steps) {
  const PARTS = { M: ['R', "L'"], r: ['L'], y: [] };
  const turns = [];
  let [made, ms] = [hold, 0];
  for (const step of steps) {
    ms += 800;
    for (const name of step.split(' ')) {
      const quarters = Array(name.endsWith('2') ? 2 : 1).fill(name.replace('2', ''));
      for (const quarter of quarters) {
        const centres = oracleFacelets(made);
        ms += 150;
        for (const face of PARTS[name[0]] ?? [name[0]]) {
          const isPrime = face.endsWith("'") !== quarter.endsWith("'");
          turns.push([centres[9 * 'URFDLB'.indexOf(face[0]) + 4] + (isPrime ? "'" : ''), ms]);
        }
        made += ` ${quarter}`;
      }
    }
  }
  const solution = turns.map(([name]) => name).join(' ');
  return { scramble: `(${solution})'`, solution, times: turns.map(([, time]) => time - turns[0][1]) };
}

describe.each(Object.entries(SOLVES))('a %s solve', (method, [steps, names]) => {
  test('is cut where its steps were joined', () => {
    const found = composed(steps);
    expect([found.method, found.names, found.written]).toEqual([
      method,
      names,
      steps.map((step) => format(movesOf(step))),
    ]);
  });

  test('is known from a smart cube’s turns on every colour, and written upright with whole turns', () => {
    for (const hold of HOLDS) {
      const { scramble, solution, times } = reported(hold, steps);
      const found = cut(scramble, solution, { times });
      expect([hold, found.method, found.names]).toEqual([hold, method, names]);
      expect(found.steps.map(({ stm }) => stm).slice(1)).toEqual(steps.map(lengthOf).slice(1));
      const upright = `${scramble} ${format(found.steps[0].regrip)}`;
      expect(goalTest(names[0], labelsAfter(upright))(labelsAfter(`${scramble} ${found.written[0]}`))).toBe(
        true,
      );
    }
  });
});

test('a pair has its case and its times, and each step’s goal is the one that its moves reach', () => {
  const { scramble, solution, times } = reported('z2', SOLVES.cfop[0]);
  const { steps } = cut(scramble, solution, { times });
  expect(steps.map((step) => step.case?.id.replace(/ \d+/, ''))).toEqual([
    undefined,
    'F2L',
    'F2L',
    'F2L',
    'F2L',
    'OLL',
    'PLL T',
  ]);
  expect(steps[5].case.id).toBe('OLL 7');
  expect(steps[1].timing).toMatchObject({ begin: 900, recognition: 1100, end: 2300 });
  expect(steps.map(({ goal, start, regrip }) => isMet(goal, apply(start, regrip)))).not.toContain(true);
  expect(steps.slice(1, 5).map(({ goal }) => goal.solved.length)).toEqual([19, 24, 29, 34]);
});

test.each([
  ['two looks', ["F R U R' U' F'", `U ${SUNE}`, T_PERM], ['oll 2', 'pll 1']],
  ['a two-look PLL', ["F R U R' U' F'", T_PERM, "U M2 U M U2 M' U M2"], ['oll 1', 'pll 2']],
  ['an OLL skip', [`U ${T_PERM}`], ['oll 0', 'pll 1']],
  ['a PLL skip', ["F R U R' U' F'"], ['oll 1', 'pll 0']],
  ['a turn that is taken back', ["R R' F R U R' U' F'", T_PERM], ['oll 1', 'pll 1']],
  ['Sune and then a PLL', [SUNE, T_PERM], ['oll 1', 'pll 1']],
])('%s is told by the looks', (_, lastLayer, looks) => {
  expect(
    composed([...F2L, ...lastLayer])
      .steps.slice(5)
      .map((step) => `${step.name} ${step.looks}`),
  ).toEqual(looks);
});

test('a pair that comes with the cross has no moves', () => {
  const { method, written } = composed([...F2L.toSpliced(1, 1), T_PERM]);
  expect([method, written.slice(0, 3)]).toEqual(['cfop', [CROSS, '', F2L[2]]]);
});

test('the tutor’s solves are taken for the method that it teaches', () => {
  const random = seededRandom(24);
  for (const method of ['beginner', 'cfop']) {
    const found = Array.from({ length: 100 }, () => {
      const cube = randomCube(random);
      return stepsOfSolve(cube, movesIn(TUTOR_SOLVERS[method]({ cube }, untimed(Infinity)).value))?.method;
    });
    expect(found.filter((each) => each === method).length).toBeGreaterThanOrEqual(95);
  }
});

test('a computer’s solution or an unfinished solve has no method, unless one is named', () => {
  const moves = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
  expect([composed([moves]), cut(CROSS, 'R', { method: 'cfop' })]).toEqual([undefined, undefined]);
  expect(composed(SOLVES.zz[0], { method: 'cfop' }).names[0]).toBe('cross');
});
