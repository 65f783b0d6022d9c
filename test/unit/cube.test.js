import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, facelets, isSolved, SOLVED } from '../../src/cube/cube.ts';
import { FACES } from '../../src/cube/geometry.ts';
import { countOf, halfTurns, quarterTurns } from '../../src/cube/metrics.ts';
import { faceTurn, invert, simplify } from '../../src/cube/move.ts';
import { net } from '../../src/cube/net.ts';
import { colours, SCHEMES } from '../../src/cube/scheme.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { anyMoves, cubeAfter, faceletsAfter } from '../support/cubes.js';
import { oracleFacelets } from '../support/oracle.js';

function cubesByDistance(amounts) {
  const moves = FACES.flatMap((face) => amounts.map((amount) => [faceTurn(face, amount)]));
  const key = (cube) => Buffer.from(cube).toString('latin1');
  const seen = new Set([key(SOLVED)]);
  const sizes = [1];
  let frontier = [SOLVED];
  while (sizes.length <= 5) {
    const reached = frontier.flatMap((cube) => moves.map((move) => apply(cube, move)));
    frontier = reached.filter((cube) => seen.size < seen.add(key(cube)).size);
    sizes.push(frontier.length);
  }
  return sizes;
}

describe('known values', () => {
  test('cubes at each distance in half turns', () => {
    expect(cubesByDistance([1, 2, -1])).toEqual([1, 18, 243, 3240, 43239, 574908]);
  });

  test('cubes at each distance in quarter turns', () => {
    expect(cubesByDistance([1, -1])).toEqual([1, 12, 114, 1068, 10011, 93840]);
  });

  test.each([
    ['R U', 105],
    ["R U R' U'", 6],
    ["R U2 D' B D'", 1260],
  ])('%s has order %i', (text, order) => {
    let times = 1;
    for (let cube = cubeAfter(text); !isSolved(cube); times++) cube = apply(cube, movesOf(text));
    expect(times).toBe(order);
  });

  test('the superflip', () => {
    expect(faceletsAfter("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2")).toBe(
      'UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB',
    );
  });
});

describe('any moves', () => {
  const forAll = (check) => fc.assert(fc.property(anyMoves, check), { numRuns: 300 });

  test('agree with cubing.js', () => {
    forAll((text) => {
      expect(faceletsAfter(text)).toBe(oracleFacelets(text));
    });
  });

  test('are taken back by their inverse', () => {
    forAll((text) => {
      expect(apply(cubeAfter(text), invert(movesOf(text)))).toEqual(SOLVED);
    });
  });

  test('read back as they were formatted', () => {
    const bare = (text) => movesOf(text).map(({ axis, layers, turns }) => [axis, layers, turns]);
    forAll((text) => {
      expect(bare(format(movesOf(text)))).toEqual(bare(text));
    });
  });

  test('simplify to the same cube, once and for all', () => {
    forAll((text) => {
      const simple = simplify(movesOf(text));
      expect(facelets(apply(SOLVED, simple))).toBe(faceletsAfter(text));
      expect(simplify(simple)).toEqual(simple);
    });
  });
});

test.each([
  ['R R', 'R2'],
  ["R L R'", 'L'],
  ["R U U' R'", ''],
  ["L' L'", 'L2'],
  ['M3 U4', "M'"],
])('%s simplifies to "%s"', (text, simple) => expect(format(simplify(movesOf(text)))).toBe(simple));

test.each([
  ["FRR'U2R", 6, 5, 6],
  ['M2 x r', 3, 3, 5],
  ['R3', 3, 1, 1],
])('counts of %s', (text, count, htm, qtm) => {
  const moves = movesOf(text);
  const counted = moves.reduce((sum, move) => sum + countOf(move), 0);
  expect([counted, halfTurns(moves), quarterTurns(moves)]).toEqual([count, htm, qtm]);
});

test('a cube is solved in any orientation', () => {
  expect(['', 'x y', "R L' M'", 'R', 'M2'].map((text) => isSolved(cubeAfter(text)))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('the classic net, to the byte', () => {
  expect(net(cubeAfter('F'), SCHEMES.classic)).toBe(`                B B B
                B B B
                W W W

 W W R     O O O     B G G     Y Y Y
 W W R     O O O     B G G     Y Y Y
 W W R     O O O     B G G     Y Y Y

                G G G
                R R R
                R R R`);
});

test.each([
  ['classic', 'BGORWY'],
  ['wca', 'WRGYOB'],
  ['boj', 'WBRYGO'],
])('the %s scheme', (name, faces) => {
  expect(colours(SOLVED, SCHEMES[name]).join('')).toBe(faces.replace(/./g, (colour) => colour.repeat(9)));
});
