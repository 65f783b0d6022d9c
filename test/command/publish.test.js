import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { PALETTES } from '../../src/cube/palette.ts';
import { cubist, scratch } from '../support/command.js';
import { inColours, oracleFacelets } from '../support/oracle.js';

const SUNE = "R U R' U R U2 R'";
const letterOf = (fill) =>
  Object.keys(PALETTES.vivid).find((colour) => PALETTES.vivid[colour] === fill) ?? '.';
const stickersIn = (svg) =>
  new Map(
    Array.from(svg.matchAll(/data-sticker="(\d+)"[^>]* fill="([^"]+)"/g), ([, place, fill]) => [
      Number(place),
      letterOf(fill),
    ]),
  );

test.each([
  ['net', 54],
  ['cube', 27],
  ['top', 21],
])('the %s shows %i stickers, as cubing.js has them', (view, count) => {
  const moves = "D2 L2 R2 B' U2 B R2 M x F' D' L";
  const drawn = stickersIn(cubist(['picture', moves, '--view', view]).stdout);
  const expected = inColours(oracleFacelets(moves));
  expect([...drawn.values()]).toEqual([...drawn.keys()].map((place) => expected[place]));
  expect(drawn.size).toBe(count);
});

test.each([
  ['cross', 14],
  ['f2l', 34],
  ['oll', 42],
  ['pll', 26],
])('the mask %s leaves %i stickers of a case their colours', (mask, count) => {
  const drawn = stickersIn(cubist(['picture', SUNE, '--case', '--view', 'net', '--mask', mask]).stdout);
  const expected = inColours(oracleFacelets(`(${SUNE})'`));
  const coloured = [...drawn].filter(([, letter]) => letter !== '.');
  expect(coloured).toEqual(coloured.map(([place]) => [place, expected[place]]));
  expect(coloured).toHaveLength(count);
});

test('a PNG has the size and the colours that were asked for, and a U-perm three arrows', () => {
  const out = join(scratch, 'top.png');
  cubist(['picture', 'x', '--view', 'top', '--scheme', 'wca', '--size', '100', '--out', out]);
  const { width, data } = PNG.sync.read(readFileSync(out));
  expect([width, letterOf(`#${data.subarray(4 * 5050, 4 * 5050 + 3).toString('hex')}`)]).toEqual([100, 'G']);
  expect(cubist(['picture', "M2 U M U2 M' U M2", '--view', 'top', '--arrows']).stdout).toContain(
    'data-arrows="3"',
  );
});

test.each([
  [['picture', 'R K'], 1, 'not a move'],
  [['picture', 'R', '--out', join(scratch, 'no/such.svg')], 1, 'cannot be written'],
  [['picture', 'R', '--out', 'cube.jpg'], 2, '.svg or .png'],
  [['analyse', '(R'], 1, 'never closed'],
  [['analyse'], 2, 'give some moves'],
])('%j is refused', (words, status, cause) => {
  expect(cubist(words)).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
});

test('analyse reads a reconstruction from standard input', () => {
  const { stdout } = cubist(
    ['analyse', '-', '--json'],
    `Scramble: (F2 R U R' ${SUNE})'\nSolution: F2 R U R' ${SUNE}\n`,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    htm: 11,
    stages: [{ moves: 'F2' }, {}, { case: 'OLL 27' }, { moves: '' }],
  });
});
