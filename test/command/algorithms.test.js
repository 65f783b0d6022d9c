import { expect, test } from 'vitest';
import { cubist } from '../support/command.js';

const listed = (set) =>
  cubist(['algorithms', set, '--json'])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(Object.entries({ f2l: 41, oll: 57, pll: 21, coll: 40, cmll: 42, zbll: 472 }))(
  '%s has %i cases',
  (set, count) => {
    const ids = listed(set).map(({ id }) => id);
    expect(new Set(ids.filter((id) => id.startsWith(`${set.toUpperCase()} `))).size).toBe(count);
  },
);

test('analyse names an algorithm in every set, and its one case stays as it was', () => {
  const analysis = JSON.parse(cubist(['analyse', '--json', "R U R' U R U2 R'"]).stdout);
  const homes = ['coll', 'cmll', 'zbll'].map(
    (set) => listed(set).find(({ algorithms }) => algorithms[0] === "R U R' U R U2 R'").id,
  );
  expect(analysis).toMatchObject({ case: 'OLL 27', cases: ['OLL 27', ...homes] });
});

test('an unknown set is refused with the names of the others', () => {
  expect(cubist(['algorithms', 'vls'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cmll, zbll'),
  });
});
