import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, facelets, isSolved, SOLVED } from '../../src/cube/cube.ts';
import { FACES } from '../../src/cube/geometry.ts';
import { readFacelets } from '../../src/cube/legality.ts';
import { faceTurn } from '../../src/cube/move.ts';
import { arrangementOf, CORNERS, EDGES, parity } from '../../src/cube/pieces.ts';
import { format } from '../../src/notation/format.ts';
import { randomCube, randomStateScramble } from '../../src/solve/random-state.ts';
import { randomMovesScramble } from '../../src/solve/random-turns.ts';
import { seededRandom } from '../../src/solve/random.ts';
import { untimed } from '../../src/solve/solver.ts';
import { solveAsAsked } from '../../src/app/services/solvers.ts';
import { search } from '../../src/solve/two-phase/solve.ts';
import { anyMoves, cases, cubeAfter } from '../support/cubes.js';
import { oracleFacelets, oracleSolves } from '../support/oracle.js';

const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

function solved(text, effort = untimed(20)) {
  const { moves } = search(cubeAfter(text), effort);
  expect(oracleSolves(`${text} ${format(moves)}`)).toBe(true);
  return moves.length;
}

/** A clock that moves on each time it is read, so that no test depends on the machine's speed. */
function steppingClock(ms) {
  let time = 0;
  return () => (time += ms);
}

test.each(cases('cubes.json').filter(({ error }) => !error))(
  '$cube takes $shortest moves',
  ({ cube, shortest }) => {
    const start = readFacelets(cube).value;
    const { moves } = search(start, untimed(20));
    expect([moves.length, isSolved(apply(start, moves))]).toEqual([shortest, true]);
  },
);

test('any cube, held any way, is solved in at most 20 moves', () => {
  fc.assert(
    fc.property(anyMoves, anyMoves, (a, b) => solved(`${a} ${b}`) <= 20),
    { numRuns: 50 },
  );
});

test('a cube within 11 moves gets a shortest solution, and is told so', () => {
  const near = cases('optimal.json').filter((each) => each.shortest <= 11);
  expect(near).not.toEqual([]);
  for (const { cube, shortest } of near) {
    const found = search(readFacelets(cube).value, untimed(20));
    expect([found.moves.length, found.shortest, oracleFacelets(`(${format(found.moves)})'`)]).toEqual([
      shortest,
      true,
      cube,
    ]);
  }
});

test('cubes that are already in the second phase are solved too', () => {
  const turns = fc.array(fc.constantFrom('U', "D'", 'U2', 'R2', 'L2', 'F2', 'B2'), {
    minLength: 40,
    maxLength: 60,
  });
  fc.assert(
    fc.property(turns, (moves) => solved(moves.join(' ')) <= 20),
    { numRuns: 3 },
  );
});

test('a cube within 9 moves gets a shortest solution, as a search from both ends confirms', () => {
  const turns = FACES.flatMap((face) => [1, 2, 3].map((amount) => [faceTurn(face, amount)]));
  const key = (cube) => Buffer.from(cube).toString('latin1');
  const within4 = (start) => {
    const distances = new Map([[key(start), 0]]);
    for (let distance = 1, frontier = [start]; distance <= 4; distance++) {
      const reached = frontier.flatMap((cube) => turns.map((turn) => apply(cube, turn)));
      frontier = reached.filter((cube) => !distances.has(key(cube)) && distances.set(key(cube), distance));
    }
    return distances;
  };
  const fromSolved = within4(SOLVED);
  const random = seededRandom(9);
  const texts = [
    "R U R' U' R U R' U' R",
    'R2 L2 U2 D2 R2 L2 F2 B2 U2',
    'R2 U2 R2 U2 R2 U2 R2 U2 R2',
    "R L' U2 D2 R' L F2 B2 U",
  ];
  for (let count = 0; count < 20; count++)
    texts.push(format(randomMovesScramble(random).slice(0, 5 + (count % 5))));
  for (const text of texts) {
    const ways = [...within4(cubeAfter(text))].map(
      ([cube, distance]) => distance + (fromSolved.get(cube) ?? 9),
    );
    expect(solved(text)).toBe(ways.reduce((least, way) => Math.min(least, way), 9));
  }
});

describe('time', () => {
  const ask = (text, request) =>
    solveAsAsked({ cube: cubeAfter(text) }, { method: 'two-phase', ...request }, steppingClock(10));
  const scramble = format(randomStateScramble(seededRandom(4)));

  test('the superflip gets the shortest found when time is up', () => {
    const { moves } = ask(SUPERFLIP, {}).value.steps[0];
    expect(oracleSolves(`${SUPERFLIP} ${format(moves)}`)).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(22);
  });

  test('more of it finds shorter, and none of it still finds 20', () => {
    const [quick, patient] = [0, 5000].map(
      (time) => ask(`${scramble} ${scramble}`, { time }).value.steps[0].moves.length,
    );
    expect(quick).toBeLessThanOrEqual(20);
    expect(patient).toBeLessThan(quick);
  });

  test('a length that is not reached is an error', () => {
    expect(ask(scramble, { maxLength: 12, time: 50 }).error).toMatchObject({
      code: 'too-long',
      shortest: false,
    });
    expect(ask('R U F', { maxLength: 2 }).error).toMatchObject({ length: 3, shortest: true });
  });
});

describe('random-state scrambles', () => {
  test('make the cube that was drawn', () => {
    for (let seed = 0; seed < 50; seed++) {
      expect(oracleFacelets(format(randomStateScramble(seededRandom(seed))))).toBe(
        facelets(randomCube(seededRandom(seed))),
      );
    }
  });

  test('put every sticker in each of its places equally often, and favour no parity', () => {
    const [random, rounds] = [seededRandom(43), 24_000];
    const tally = Array.from({ length: 54 }, () => new Map());
    let odd = 0;
    for (let round = 0; round < rounds; round++) {
      const cube = randomCube(random);
      cube.forEach((sticker, place) => tally[place].set(sticker, (tally[place].get(sticker) ?? 0) + 1));
      odd += parity(arrangementOf(cube, CORNERS).pieces);
    }
    for (const [place] of [...CORNERS, ...EDGES]) {
      expect(tally[place].size).toBe(24);
      // 57 is chi-squared with 23 degrees of freedom at p = 0.0001.
      expect(
        [...tally[place].values()].reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0),
      ).toBeLessThan(57);
    }
    expect(Math.abs(odd - rounds / 2)).toBeLessThan(4 * Math.sqrt(rounds / 4));
  });
});
