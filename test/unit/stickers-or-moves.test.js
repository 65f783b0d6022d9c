import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facelets } from '../../src/cube/cube.ts';
import { CASES } from '../../src/methods/cases.ts';
import { readCubeText } from '../../src/notation/cube-text.ts';
import { cubeTextMessage } from '../../src/text/errors.ts';
import { anyMoves, cases } from '../support/cubes.js';
import { oracleFacelets } from '../support/oracle.js';

const SEEDED = { seed: 22, numRuns: 400 };
const CUBE = oracleFacelets("R U2 F' L D B2 R' U F2 D' L2 B");
const read = (text) => readCubeText(text, 'standard');
const cubeIn = (text) => (read(text).ok ? facelets(read(text).value.cube) : undefined);
const facesOf = (letters) => letters.match(/.{9}/g);
const labelled = (faces, names) => faces.map((face, at) => `${names[at]} ${face}`);

const LAYOUTS = [
  (faces) => faces.join(''),
  (faces) => `[${faces.join('')}]`,
  (faces) => `Cube: ${faces.join(' ')}`,
  (faces) => `state = '${faces.join('')}';`,
  (faces) => `\`\`\`\n${faces.join('\n')}\n\`\`\``,
  (faces) => JSON.stringify({ facelets: faces.join('') }),
  (faces) => JSON.stringify(faces.map((face) => [...face])),
  (faces) => JSON.stringify([...faces.join('')]).replaceAll('"', "'"),
  (faces) =>
    JSON.stringify(Object.fromEntries([5, 3, 2, 4, 1, 0].map((at) => ['URFDLB'[at], faces[at]])), null, 2),
  (faces) => faces.map((face) => `(${[...face].join(' ')})`).join('\r\n'),
  (faces) => [...faces.join('')].join('\t').toLowerCase(),
  (faces) => labelled(faces, ['U:', 'R:', 'F:', 'D:', 'L:', 'B:']).reverse().join(' '),
  (faces) =>
    labelled(faces, ['Top:', 'Right:', 'Front:', 'Bottom:', 'Left:', 'Back face =']).sort().join(' // 9\n'),
];
const anyLayout = fc.constantFrom(...LAYOUTS);

test.each(cases('sticker-text-more.json'))('$text', ({ text, facelets: expected }) => {
  expect(cubeIn(text)).toBe(expected);
});

describe('stickers', () => {
  test('are read however they are set out', () => {
    const check = (moves, layout) => {
      const cube = oracleFacelets(moves);
      expect(cubeIn(layout(facesOf(cube)))).toBe(cube);
    };
    fc.assert(fc.property(anyMoves, anyLayout, check), SEEDED);
  });

  test('are refused with a slip, a face missing or a second cube', () => {
    const slips = ['', 'UU', '2', '0', "'", '-', '+', 'M', 'x', '?', '.', 'i', 'W', 'ㄱ'];
    const check = (moves, layout, face, cell, slip) => {
      const faces = facesOf(oracleFacelets(moves));
      const slipped = faces.with(face, faces[face].slice(0, cell) + slip + faces[face].slice(cell + 1));
      const texts = [layout(slipped), layout(faces.with(face, '')), `${layout(faces)}\n${layout(faces)}`];
      expect(texts.filter((text) => read(text).ok)).toEqual([]);
    };
    fc.assert(
      fc.property(anyMoves, anyLayout, fc.nat(5), fc.nat(8), fc.constantFrom(...slips), check),
      SEEDED,
    );
  });

  test('that are partly grey come as 54 letters with blanks', () => {
    const places = fc.uniqueArray(fc.nat(53), { minLength: 1, maxLength: 48, size: 'max' });
    const check = (layout, grey, mark) => {
      const letters = Array.from(CUBE, (letter, place) => (grey.includes(place) ? undefined : letter));
      const text = layout(facesOf(letters.map((letter) => letter ?? mark).join('')));
      expect(read(text).error).toEqual({ kind: 'grey', letters, error: { code: 'grey-stickers' } });
    };
    fc.assert(fc.property(anyLayout, places, fc.constantFrom(...'Xx?.'), check), SEEDED);
  });

  test.each([
    [`${CUBE}\n${CUBE}`, /2 cubes.*--batch.*Scramble:/],
    [CUBE.slice(9), /has 45.*Scramble:/],
    [`${CUBE}'`, /column 55.*Scramble:/],
    [facesOf(CUBE).join('+'), /column 10: “\+”/],
    [`?${CUBE.slice(1)}`, /grey/],
    ['....U.......RRRRRR...FFFFFFDDDDDDDDD...LLLLLL...BBBBB', /has 53/],
    [labelled(facesOf(CUBE), ['U:', 'R:', 'F:', 'D:', 'R:', 'B:']).join('\n'), /Line 5.*label/],
  ])('%j is refused with its cause', (text, cause) => {
    expect(cubeTextMessage(read(text).error, 'en')).toMatch(cause);
  });
});

describe('moves', () => {
  const turns = (suffixes, minLength, maxLength) =>
    fc.array(
      fc.tuple(fc.constantFrom(...'URFDLB'), fc.constantFrom(...suffixes)).map((parts) => parts.join('')),
      { minLength, maxLength, size: 'max' },
    );
  const layouts = fc.constantFrom(
    (moves) => moves.join(' '),
    (moves) => moves.join(''),
    (moves) => moves.join(' . '),
    (moves) => moves.join(', ').replaceAll("'", '’'),
    (moves) => `(${moves.join(' ').replaceAll("'", 'i')}) // ${CUBE}`,
  );

  test('with three primes or digits are moves at any length', () => {
    const check = (rest, layout) => {
      const moves = ["R'", 'U2', "F'", ...rest];
      expect(cubeIn(layout(moves))).toBe(oracleFacelets(moves.join(' ')));
    };
    fc.assert(fc.property(turns(['', '', "'", '2'], 0, 90), layouts, check), SEEDED);
  });

  test('with none are moves under a heading', () => {
    const check = (moves, layout) => {
      expect(cubeIn(`Scramble: ${layout(moves)}`)).toBe(oracleFacelets(moves.join(' ')));
    };
    fc.assert(fc.property(turns([''], 30, 70), layouts, check), SEEDED);
  });

  test('of every algorithm are moves', () => {
    expect(CASES.flatMap(({ algorithms }) => algorithms).filter((text) => !read(text).value?.moves)).toEqual(
      [],
    );
  });

  test.each([
    ["U+D' R2+L (F + B)", "U D' R2 L F B"],
    ["R'+L U+ D-", "R' L U D'"],
    ["RW UW2 FW'", "Rw Uw2 Fw'"],
    ["Rv Uv2 Fv' R", "x y2 z' R"],
    ['R U ... F D ... L B ... R', 'R U F D L B R'],
  ])('%s is %s', (text, moves) => expect(cubeIn(text)).toBe(oracleFacelets(moves)));

  test.each(['+U', 'U++D', 'U+2', '2Rv', 'Mv'])('%s is refused', (text) => expect(read(text).ok).toBe(false));
});
