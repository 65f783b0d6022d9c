import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { complete } from '../../src/cube/completion.ts';
import { facelets } from '../../src/cube/cube.ts';
import { readStickers } from '../../src/cube/legality.ts';
import { net } from '../../src/cube/net.ts';
import { byCentres } from '../../src/cube/orientation.ts';
import { repairsOf } from '../../src/cube/repairs.ts';
import { colours, schemeOf, SCHEMES } from '../../src/cube/scheme.ts';
import { dressed, readDrafting, saveDrafting } from '../../src/game/draft.ts';
import { readCubeText } from '../../src/notation/cube-text.ts';
import { anyMoves, cubeAfter } from '../support/cubes.js';

const cube = cubeAfter("R U2 F' L D B2 R' U F2 D' L2 B");
const letters = colours(cube, SCHEMES.wca);
const read = (text) => readCubeText(text, 'standard');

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

  test.each([facelets(cube).slice(2), `${facelets(cube)}U`, 'W W O', net(cube, [...'URFDLB']).slice(0, -2)])(
    '%j has the wrong count',
    (text) => {
      expect(read(text).error.error.code).toBe('sticker-count');
    },
  );

  test.each(['R U F', 'Rw Uw', 'y R y', 'RUF'.repeat(20)])('%j is moves', (text) =>
    expect(read(text).value.moves).toBeDefined(),
  );
});

test.each([
  ['recolour', [0], [9]],
  ['swap', [1, 9], [9, 1]],
  ['flip', [5, 10], [10, 5]],
  ['twist', [8, 9, 20], [9, 20, 8]],
  ['turn-face', [0, 1, 2, 3, 5, 6, 7, 8], [8, 7, 6, 5, 3, 2, 1, 0]],
])('a slip of the kind %s is among the repairs, and every repair is a real cube', (kind, places, from) => {
  const wrong = letters.map((letter, place) =>
    places.includes(place) ? letters[from[places.indexOf(place)]] : letter,
  );
  const repairs = repairsOf(wrong);
  expect(readStickers(wrong).ok).toBe(false);
  expect(repairs).toContainEqual(expect.objectContaining({ kind, letters }));
  expect(repairs.every((repair) => readStickers(repair.letters).ok)).toBe(true);
});

describe('forced stickers', () => {
  const without = (given, places) =>
    given.map((letter, place) => (places.includes(place) && place % 9 !== 4 ? undefined : letter));

  test('are never wrong', () => {
    const check = (text, places) => {
      const truth = colours(cubeAfter(text), SCHEMES.wca);
      const { letters: filled, conflicts } = complete(without(truth, places));
      return conflicts.length === 0 && filled.every((letter, place) => !letter || letter === truth[place]);
    };
    fc.assert(fc.property(anyMoves, fc.subarray([...Array(54).keys()], { size: 'max' }), check));
  });

  test.each([[[8]], [[8, 9, 20]], [[5, 10]], [[5, 10, 7]]])('fill in %j', (places) => {
    expect(complete(without(letters, places)).letters).toEqual(letters);
  });

  test('a piece that cannot exist is marked at once', () => {
    expect(
      complete(
        without(letters, [...Array(54).keys()])
          .with(5, 'W')
          .with(10, 'Y'),
      ).conflicts,
    ).toEqual([5, 10]);
  });
});

test.each(['wca', 'boj', 'WRGBOY'])('a cube painted in %s keeps its colours', (painted) => {
  const given = colours(cubeAfter('x R U'), schemeOf(painted));
  const worn = dressed(readStickers(given).value, given, 'classic');
  expect(colours(worn.cube, schemeOf(worn.scheme))).toEqual(given);
});

test('a stored draft of version 1 opens whole', () => {
  const stored = { version: 1, stickers: `WY..W${'.'.repeat(49)}`, open: true };
  expect(readDrafting(stored).draft.slice(0, 3)).toEqual(['W', 'Y', undefined]);
  expect(saveDrafting(readDrafting(stored))).toEqual(stored);
});
