// The library and the course against cubing.js.
import { describe, expect, test } from 'vitest';
import { SOLVERS } from '../../src/app/services/solvers.ts';
import { apply, facelets, isSolved } from '../../src/cube/cube.ts';
import { schemeOn } from '../../src/cube/orientation.ts';
import { COLOURS } from '../../src/cube/scheme.ts';
import { caseOf, CASES, casesIn } from '../../src/methods/cases.ts';
import { cubeSolvedBy } from '../../src/methods/algorithms.ts';
import { probabilityOf } from '../../src/methods/probability.ts';
import { algorithmFor, checkOwn } from '../../src/learn/own-algorithms.ts';
import { inTriggers } from '../../src/learn/triggers.ts';
import { cubeNeeding, cubeWithPair, isPlannedCross } from '../../src/learn/course/practice-cubes.ts';
import { slidesOf, STAGE_UNIT_IDS, UNITS } from '../../src/learn/course/units.ts';

import { coloursFor } from '../../src/cube/goal.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { SITUATIONS } from '../../src/solve/lesson.ts';
import { stagesIn } from '../../src/methods/methods.ts';
import { randomCube } from '../../src/solve/random-state.ts';
import { seededRandom } from '../../src/solve/random.ts';
import { movesIn } from '../../src/solve/solver.ts';
import { COURSE_TEXT } from '../../src/text/en/course.ts';
import { slideInWords } from '../../src/text/learn.ts';
import { inColours, oracleFacelets } from '../support/oracle.js';
import { hasFinished, PROMISES, unmatched } from '../support/stages.js';

const stepsOf = (method, cube, style) => SOLVERS[method]({ cube, firstLayer: 31, style }).value.steps;
const stageBefore = (method, stage) => stagesIn(method)[stagesIn(method).indexOf(stage) - 1];

describe('the library', () => {
  test('each algorithm solves the case in its picture, which needs its stage and no earlier one', () => {
    for (const each of casesIn('beginner', 'f2l', 'oll', 'pll')) {
      const moves = algorithmFor(each, {});
      const letters = oracleFacelets(`(${format(moves)})'`);
      const method = each.set === 'beginner' ? 'beginner' : 'cfop';
      const stage = each.set === 'beginner' ? each.group : each.set;
      const picture = coloursFor(each.to, cubeSolvedBy(moves), schemeOn('W'));
      const coloured = picture.flatMap((colour, place) => (colour ? place : []));
      expect([each.id, coloured.map((place) => picture[place]), coloured.length]).toEqual([
        each.id,
        coloured.map((place) => inColours(letters, 'YOGWRB')[place]),
        PROMISES[stage].length + 6,
      ]);
      const finished = [stageBefore(method, stage), stage].map((stage) => hasFinished(stage, letters));
      expect([each.id, finished]).toEqual([each.id, [true, false]]);
    }
  });

  test('the chances are the known ones, and with the skip each set’s add up to 1', () => {
    const chances = [
      'PLL T',
      'PLL H',
      'PLL Z',
      'PLL Na',
      'OLL 27',
      'OLL 21',
      'OLL 20',
      'F2L 1',
      'F2L 37',
      'sune',
    ];
    expect(chances.map((id) => probabilityOf(caseOf(id)).join('/'))).toEqual(
      '1/18 1/72 1/36 1/72 1/54 1/108 1/216 2/75 1/150 4/27'.split(' '),
    );
    for (const [set, skip] of Object.entries({ f2l: 1 / 150, oll: 1 / 216, pll: 1 / 72 }))
      expect(
        casesIn(set)
          .map(probabilityOf)
          .reduce((sum, [ways, all]) => sum + ways / all, skip),
      ).toBeCloseTo(1, 9);
  });

  test('each case is in the group that its stickers say', () => {
    const groupOfPair = ({ algorithms: [algorithm] }) => {
      const letters = oracleFacelets(`(${algorithm})'`);
      const cornerIn = [29, 26, 15].some((place) => letters[place] === 'D');
      const edgeIn = letters[23] !== 'U' && letters[12] !== 'U';
      if (cornerIn) return edgeIn ? 'both-in' : 'corner-in';
      if (edgeIn) return 'edge-in';
      return letters.slice(0, 9).includes('D') ? 'upwards' : 'sideways';
    };
    const groupOfPermutation = ({ algorithms: [algorithm] }) => {
      const rows = [9, 18, 36, 45].map((first) => oracleFacelets(`(${algorithm})'`).slice(first, first + 3));
      const headlights = rows.filter((row) => row[0] === row[2]).length;
      if (headlights === 4) return 'edges-only';
      if (rows.map((row) => row[1]).join('') === 'RFLB' && /x/.test(algorithm)) return 'corners-only';
      return headlights ? 'adjacent' : 'diagonal';
    };
    expect(casesIn('f2l').map(groupOfPair)).toEqual(
      casesIn('f2l').map(({ group }) => group.replace('basic', 'sideways')),
    );
    expect(casesIn('pll').map(groupOfPermutation)).toEqual(casesIn('pll').map(({ group }) => group));
  });

  test('triggers keep every move in order', () => {
    const grouped = (text) => inTriggers(movesOf(text)).map(format);
    for (const {
      algorithms: [algorithm],
    } of CASES)
      expect(grouped(algorithm).join(' ')).toBe(format(movesOf(algorithm)));
    expect(grouped("F R U R' U' F'")).toEqual(['F', "R U R' U'", "F'"]);
    expect(grouped("R U R' U R U2 R'")).toEqual(["R U R' U", "R U2 R'"]);
  });
});

describe('own algorithms', () => {
  // From another angle, ending tipped over or turned, and moving other pieces than the usual ones do.
  const OWN = {
    'right-drop': "R U R' U'",
    'front-drop': "R' F R F'",
    'right-slot': "U R U' R' F R' F' R",
    'cross-maker': "R U R' U' M' U R U' r'",
    sune: "L U L' U L U2 L'",
    'corner-cycle': "x R' U R' D2 R U' R' D2 R2",
    'edge-cycle': "M2 U M' U2 M U M2",
    'F2L 3': "y' R' U' R",
    'F2L 1': "R' F R F'",
    'OLL 44': "f R U R' U' f'",
    'OLL 26': "R' U' R U' R' U2 R",
    'PLL Aa': "x R' U R' D2 R U' R' D2 R2",
    'PLL Y': "F R' F R2 U' R' U' R U R' F' R U R' U' F'",
  };

  test.each(Object.entries(OWN))('%s takes %s', (id, text) => {
    expect(checkOwn(caseOf(id), movesOf(text))).toMatchObject({ ok: true });
  });

  test.each([
    ['RFLB', 'FLBR'],
    ['RFLB', 'LBRF'],
    ['RFLB', 'BRFL'],
  ])('a pair’s algorithm for another slot, %s as %s, is taken and solves its case', (from, to) => {
    for (const each of casesIn('f2l')) {
      const text = each.algorithms[0].replace(/[RFLB]/gi, (face) => {
        const other = to[from.indexOf(face.toUpperCase())];
        return face === face.toUpperCase() ? other : other.toLowerCase();
      });
      if (/[MSxz]/.test(text)) continue;
      const { moves } = checkOwn(each, movesOf(text)).value;
      expect(format(moves)).toContain(format(movesOf(text)));
      const after = oracleFacelets(
        `(${format(algorithmFor(each, {}))})' ${format(algorithmFor(each, { [each.id]: text }))}`,
      );
      expect([each.id, hasFinished('f2l', after)]).toEqual([each.id, true]);
    }
  });

  test('another case’s algorithm is refused by that case’s name', () => {
    for (const set of ['f2l', 'oll', 'pll']) {
      const cases = casesIn(set);
      for (const [at, each] of [...cases.entries()].slice(0, 12)) {
        const other = cases.at(at - 1);
        expect(checkOwn(each, movesOf(other.algorithms[0])).error).toEqual({
          code: 'other-case',
          solves: other,
        });
      }
    }
  });

  test.each(['beginner', 'cfop'])('%s solves every cube with them, and ignores a wrong one', (method) => {
    const random = seededRandom(3);
    const used = new Set();
    for (let round = 0; round < 100; round++) {
      const cube = randomCube(random);
      const steps = stepsOf(method, cube, {
        own: { ...OWN, 'PLL T': 'R', 'left-slot': '((' },
        twoLooks: ['oll', 'pll'].slice(round % 3),
      });
      expect(isSolved(apply(cube, movesIn({ steps })))).toBe(true);
      for (const { purpose, name } of steps.flatMap(({ lesson }) => lesson.parts))
        if (purpose === 'own-algorithm') used.add(name);
    }
    expect(used.size).toBe(method === 'beginner' ? 7 : 5);
  });
});

test('two looks need only their ten and six algorithms', () => {
  const random = seededRandom(4);
  const used = { oll: new Set(), pll: new Set() };
  for (let round = 0; round < 300; round++) {
    const steps = stepsOf('cfop', randomCube(random), { twoLooks: ['oll', 'pll'] });
    for (const { stage, lesson } of steps)
      for (const { name } of lesson.parts) if (name) used[stage]?.add(name);
  }
  const taught = (unit) =>
    new Set(slidesOf(unit).flatMap(({ parts }) => parts.map(({ caseId }) => caseOf(caseId).name)));
  expect(used).toEqual({ oll: taught('two-look-oll'), pll: taught('two-look-pll') });
  expect([used.oll.size, used.pll.size]).toEqual([10, 6]);
});

describe.each(STAGE_UNIT_IDS)('the unit %s', (unit) => {
  const { method, stage, inTwoLooks } = UNITS[unit];
  const style = { twoLooks: inTwoLooks ? [stage] : [] };

  test('shows what the tutor would do on each slide’s cube, in words with every colour filled in', () => {
    expect(slidesOf(unit)).not.toEqual([]);
    for (const { id, parts } of slidesOf(unit)) {
      const moves = parts.flatMap((part) => part.moves);
      const steps = stepsOf(method, cubeSolvedBy(moves), style);
      expect([id, format(movesIn({ steps }))]).toEqual([id, format(moves)]);
      if (SITUATIONS.includes(id) && id !== 'edge-up' && moves.length > 0)
        expect(steps[0].lesson.situation).toBe(id);
      for (const language of ['en', 'ko'])
        expect(slideInWords(id, schemeOn('R'), language).join()).not.toMatch(/[{}]|undefined/);
    }
  });

  test('has practice cubes that need exactly its stage', () => {
    const random = seededRandom(5);
    for (let round = 0; round < 40; round++) {
      const cube = cubeNeeding(unit, random);
      const steps = stepsOf(method, cube, style);
      const letters = oracleFacelets(`(${format(movesIn({ steps }))})'`);
      const before = stageBefore(method, stage);
      // A planned cross is set on a cube that is mixed all over.
      const stages = steps.map((step) => step.stage);
      expect(new Set(isPlannedCross({ method, stage }) ? stages.slice(0, 1) : stages)).toEqual(
        new Set([stage]),
      );
      expect([!before || hasFinished(before, letters), hasFinished(stage, letters)]).toEqual([true, false]);
      expect(unmatched(facelets(cube), PROMISES.pll)).toEqual(unmatched(letters, PROMISES.pll));
    }
  });
});

test('a pair trainer’s cube needs its one case to finish two layers', () => {
  const random = seededRandom(7);
  for (const each of casesIn('f2l')) {
    const steps = stepsOf('cfop', cubeWithPair(each, random)).filter(
      ({ stage }) => stage === 'cross' || stage === 'f2l',
    );
    expect(steps.map(({ lesson }) => format(lesson.parts.at(-1).moves))).toEqual([
      format(movesOf(each.algorithms[0])),
    ]);
  }
});

test('a shop’s cube can stand on any colour', () => {
  expect(COLOURS.map((colour) => schemeOn(colour).join(''))).toEqual([
    'YOGWRB',
    'WRGYOB',
    'OWGRYB',
    'RYGOWB',
    'BRWGOY',
    'GRYBOW',
  ]);
});

test('the Z-perm’s slide names the edges that its algorithm swaps', () => {
  const stickers = oracleFacelets(`(${caseOf('PLL Z').algorithms[0]})'`);
  const corners = { F: stickers[18], R: stickers[9], L: stickers[36] };
  const partner = Object.keys(corners).find((face) => corners[face] === stickers[19]);
  expect([partner, COURSE_TEXT.en.slides['z-perm'][1]]).toEqual([
    'L',
    expect.stringContaining('front and left'),
  ]);
});
