import { describe, expect, test } from 'vitest';
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { review, scramble as scrambleOf, solve } from '../../src/index.ts';
import { alternativesFor } from '../../src/methods/better/alternatives.ts';
import { bestFor } from '../../src/methods/better/best.ts';
import { stepsOfSolve } from '../../src/methods/steps/steps.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { COMPOSED_SOLVES } from '../support/composed-solves.js';
import { goalTest, labelsAfter } from '../support/goal-oracle.js';
import { oracleFacelets, oracleSolves, PLACES } from '../support/oracle.js';

const UNLIMITED = { ms: Infinity, now: () => 0 };
const TUTORS_SOLVES = [1, 2, 3, 4].map((seed) => {
  const scramble = scrambleOf({ seed, scrambler: 'random-moves' });
  return { method: 'cfop', scramble, solution: solve(scramble, { method: 'cfop' }).solution };
});
const SOLVES = [...COMPOSED_SOLVES, ...TUTORS_SOLVES];

const stepsOf = ({ scramble, solution, method }) =>
  stepsOfSolve(apply(SOLVED, movesOf(scramble)), movesOf(solution), { method });
const lengthOf = (moves) => moves.split(' ').filter((move) => /^[^xyz]/.test(move)).length;

function pairsIn(moves) {
  const colours = oracleFacelets(moves);
  const isIn = (piece) =>
    PLACES.every((name, place) => name !== piece || colours[place] === colours[place - (place % 9) + 4]);
  return ['DRF FR', 'DFL FL', 'DLB BL', 'DBR BR'].filter((pair) => pair.split(' ').every(isIn)).length;
}

/** Whether a line, made after the moves `before`, does what a step of that name is for. */
function reaches(name, before, line) {
  const after = `${before} ${line}`;
  const meets = (goal, start, end = after) => goalTest(goal, labelsAfter(start))(labelsAfter(end));
  if (['pll', 'zbll', 'lse'].includes(name)) return oracleSolves(after);
  if (name === 'pair')
    return meets('eoline', after) || meets('cross', after) ? pairsIn(after) > pairsIn(before) : false;
  if (name === 'cmll') return ['', 'U', 'U2', "U'"].some((auf) => meets(name, before, `${after} ${auf}`));
  if (name === 'first-block') return meets(name, `${before} ${/^([xyz]\S* ?)*/.exec(line)[0]}`);
  return meets(name, name === 'second-block' ? before : after);
}

describe.each(SOLVES)('$method from $scramble', (given) => {
  test('every alternative reaches its goal, in fewer moves or looks', () => {
    const solved = stepsOf(given);
    const lines = solved.steps.flatMap((step, index) =>
      alternativesFor(solved, index, UNLIMITED).map((each) => ({ ...each, step, index })),
    );
    expect(lines).not.toEqual([]);
    for (const { kind, moves, stm, step, index } of lines) {
      const before = `${given.scramble} ${format(solved.steps.slice(0, index).flatMap((each) => each.moves))}`;
      const made = step.stm + (kind === 'xcross' ? solved.steps[1].stm : 0);
      expect(
        reaches(kind === 'xcross' ? kind : step.name, before, format(moves)),
        `${kind} ${step.name}`,
      ).toBe(true);
      expect(stm).toBe(lengthOf(format(moves)));
      expect(stm < made || (kind === 'one-look' && step.looks > 1)).toBe(true);
    }
  });
});

test.each(COMPOSED_SOLVES)(
  'each step of $method and its best reach its goal',
  ({ method, scramble, solution }) => {
    const [{ steps }] = review(`Scramble: ${scramble}\n${solution}`, { best: true, method });
    let before = scramble;
    for (const { step, moves, stm, best } of steps.filter((each) => each.moves)) {
      expect(reaches(step, before, best), `best ${step}`).toBe(true);
      expect(lengthOf(best)).toBeLessThanOrEqual(stm);
      if (step !== 'first-block') expect(reaches(step, before, moves), step).toBe(true);
      before += ` ${moves}`;
    }
    expect(oracleSolves(before)).toBe(true);
  },
  60_000,
);

test('the solves give every kind of alternative', () => {
  const kinds = SOLVES.map(stepsOf).flatMap((solved) =>
    solved.steps.flatMap((_, index) => alternativesFor(solved, index, UNLIMITED).map(({ kind }) => kind)),
  );
  expect([...new Set(kinds)].sort()).toEqual([
    'easier-pair',
    'one-look',
    'other-block',
    'other-colour',
    'shortest',
    'xcross',
  ]);
});

test("the one-look algorithm is the person's own, unless that does not solve the case", () => {
  const solved = stepsOf(COMPOSED_SOLVES[0]);
  const { case: found } = solved.steps[5];
  const offered = (own) =>
    format(alternativesFor(solved, 5, { ...UNLIMITED, algorithms: { [found.id]: own } })[0].moves);
  const own = bestFor(solved.steps[5], UNLIMITED);
  expect(offered(own)).toBe(format(own));
  expect(offered(movesOf('R U'))).toBe(offered(undefined));
});

test('a search that runs out of time offers nothing', () => {
  let time = 0;
  expect(alternativesFor(stepsOf(COMPOSED_SOLVES[0]), 0, { ms: 0, now: () => time++ })).toEqual([]);
});
