import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facelets } from '../../src/cube/cube.ts';
import { readFacelets } from '../../src/cube/legality.ts';
import { net } from '../../src/cube/net.ts';
import { byCentres } from '../../src/cube/orientation.ts';
import { repairsOf } from '../../src/cube/repairs.ts';
import { colours, SCHEMES } from '../../src/cube/scheme.ts';
import { readCubeText } from '../../src/notation/cube-text.ts';
import { anyMoves, cases, cubeAfter } from '../support/cubes.js';
import { oracleFacelets } from '../support/oracle.js';

const SCRAMBLE = "R U2 F' L D B2 R' U F2 D' L2 B";
const truth = oracleFacelets(SCRAMBLE);
const read = (text) => readCubeText(text, 'standard');

test('facelets give back the very cube, in any orientation', () => {
  fc.assert(
    fc.property(anyMoves, (text) => {
      expect(readFacelets(oracleFacelets(text)).value).toEqual(cubeAfter(text));
    }),
  );
});

test.each(cases('cubes.json'))('$cube is $error', ({ cube, error }) =>
  expect(readFacelets(cube).error?.code).toBe(error),
);

describe('a cube as text', () => {
  test('is read in every form, scheme and orientation', () => {
    const check = (text, scheme) => {
      const given = cubeAfter(text);
      const drawn = net(given, SCHEMES[scheme]);
      const forms = [
        facelets(given),
        colours(given, SCHEMES[scheme]).join(' ').toLowerCase(),
        drawn,
        drawn.replaceAll(' ', '').replaceAll('\n', '\r\n'),
      ];
      for (const form of forms) expect(byCentres(read(form).value.cube)).toEqual(byCentres(given));
    };
    fc.assert(fc.property(anyMoves, fc.constantFrom('classic', 'wca', 'boj'), check), { numRuns: 50 });
  });

  test.each([truth.slice(2), `${truth}U`, 'W W O', net(cubeAfter(SCRAMBLE), [...'URFDLB']).slice(0, -2)])(
    '%j has the wrong count',
    (text) => {
      expect(read(text).error.error.code).toBe('sticker-count');
    },
  );

  test.each(cases('sticker-text.json'))('$text', ({ text, facelets: expected }) => {
    const given = read(text);
    expect(given.ok ? facelets(given.value.cube) : undefined).toBe(expected);
  });

  test('is never played as moves, whichever letter is mistyped, dropped or doubled, however it is set out', () => {
    const layouts = [
      (faces) => faces.join(''),
      (faces) => `"${faces.join(', ')}", // mine`,
      (faces) => `“${faces.join(' / ')}”`,
      (faces) => faces.join(' # a face\n').toLowerCase(),
    ];
    const check = (moves, layout, place, slip) => {
      const faces = oracleFacelets(moves).match(/.{9}/g);
      expect(facelets(read(layout(faces)).value.cube)).toBe(oracleFacelets(moves));
      const [face, cell] = [Math.floor(place / 9), place % 9];
      const slipped = faces.with(face, faces[face].slice(0, cell) + slip + faces[face].slice(cell + 1));
      expect(read(layout(slipped)).ok).toBe(false);
    };
    fc.assert(
      fc.property(
        anyMoves,
        fc.constantFrom(...layouts),
        fc.nat(53),
        fc.constantFrom('', 'UU', 'E', 'x', 'i', 'W'),
        check,
      ),
      { numRuns: 300 },
    );
  });

  test.each(['R U F', 'Rw Uw', 'y R y', 'RUF'.repeat(20)])('%j is moves', (text) =>
    expect(read(text).value.moves).toBeDefined(),
  );
});

describe('repairs', () => {
  // The oracle flips and twists pieces; a face entered upside down is its letters backwards.
  test.each([
    ['recolour', `${truth[0] === 'U' ? 'D' : 'U'}${truth.slice(1)}`, 1],
    ['turn-face', truth.slice(0, 9).split('').reverse().join('') + truth.slice(9), 1],
    ['flip', oracleFacelets(SCRAMBLE, { EDGES: [3] }), 12],
    ['twist', oracleFacelets(SCRAMBLE, { CORNERS: [5] }), 8],
  ])('a slip of the kind %s has the true cube among its repairs', (kind, wrong, count) => {
    const repairs = repairsOf([...wrong]).filter((repair) => repair.kind === kind);
    expect(repairs.map(({ letters }) => letters.join(''))).toContain(truth);
    expect(repairs).toHaveLength(count);
  });

  test('two stickers that changed places are found', () => {
    const wrong = 'RUUUUUUUUURRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB';
    expect(repairsOf([...wrong])).toMatchObject([{ kind: 'swap', places: [0, 9] }]);
  });
});
