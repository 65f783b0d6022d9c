import { expect, test, vi } from 'vitest';
import { movesOf } from '../../../src/notation/parse.ts';
import { formatFound } from '../../../src/solve/find/solutions.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

const SUNE = "R U R' U R U2 R'";

async function open(alg, setup = '') {
  const tab = await openTab('#screen=studio');
  tab.screen.editor.change({ alg, setup });
  tab.screen.showTab('find');
  const { finder } = tab.screen;
  async function find(count = 1) {
    finder.start(count);
    await tab.answer();
    await vi.waitFor(() => expect(finder.search.isFinding.value).toBe(false));
    return finder.results.value;
  }
  return { tab, studio: tab.screen, finder, find };
}

test.each([
  ["M2 U M U2 M' U M2 U U'", 'UM', 7],
  ["x (R U R' U')5 y", 'RU', 4],
  ["R y R y' F F'", 'RUFLDB', 2],
  ["r r' M' R", 'RMr', 1],
])('%s is solved in %s, and what is taken does the same', async (alg, layers, length) => {
  const { studio, finder, find } = await open(`${alg} // mine`);
  const [found] = (await find()).found;
  expect([finder.layers.value.join(''), found.moves.length]).toEqual([layers, length]);
  studio.useFound(found);
  const [moves, comment] = studio.work.alg.split(' // ');
  expect([oracleFacelets(moves), comment]).toEqual([oracleFacelets(alg), 'mine']);
});

test('with no algorithm the setup is solved, and playing leaves the text alone', async () => {
  const { studio, finder, find } = await open('', 'R F');
  const [found] = (await find()).found;
  finder.play(found);
  expect([finder.game.timeline.value.recording.length, studio.work.alg]).toEqual([2, '']);
  studio.useFound(found);
  expect(studio.work.alg).toBe("F' R'");
});

test('grey pieces need not be solved', async () => {
  const { finder, find } = await open('', 'U R');
  expect((await find()).found.map(formatFound)).toEqual(["R' U'"]);
  for (const place of [0, 1, 2, 3, 5, 6, 7, 8]) {
    finder.play({ before: [], moves: movesOf("R'"), after: [] });
    finder.take({ type: 'seek', index: 1 });
    finder.take({ type: 'tap', place });
  }
  expect((await find()).found.map(formatFound)).toEqual(["R'"]);
});

test('moves that give way to the solution of a nearer goal are kept as earlier work', async () => {
  const { studio, finder, find } = await open("F' R U");
  finder.choose({ goal: 'cross' });
  studio.useFound((await find()).found[0]);
  expect(studio.work.alg).not.toBe("F' R U");
  studio.saved.bringBack(studio.saved.listEarlier()[0]);
  expect(studio.work.alg).toBe("F' R U");
});

test('the choices outlive a reload and a restart', async () => {
  const { tab, finder } = await open(SUNE);
  finder.choose({ goal: 'oll', auf: true });
  finder.toggleLayer('D');
  finder.take({ type: 'tap', place: 1 });
  await tab.reload();
  const { choices, layers } = (await tab.restart()).screen.finder;
  expect(choices.value).toMatchObject({ goal: 'oll', auf: true, grey: { length: 2 } });
  expect(layers.value.join('')).toBe('RUD');
});

test('chosen layers stay for the next scramble, but an algorithm brings its own', async () => {
  const { studio, finder } = await open('', 'R F');
  finder.toggleLayer('M');
  studio.type('setup', 'D B');
  expect(finder.layers.value.join('')).toBe('RUFLDBM');
  studio.type('alg', SUNE);
  expect(finder.layers.value.join('')).toBe('RU');
});

test('a link shows its own cube, and not that of Find', async () => {
  const { tab } = await open(SUNE);
  await tab.visit('#screen=studio&alg=R_F');
  expect(tab.cube).toBe(oracleFacelets('R F'));
});

test('layers that cannot solve the case say so', async () => {
  const { finder, find } = await open("F R U R' U' F'");
  finder.toggleLayer('F');
  expect((await find()).answer.error.code).toBe('unreachable');
});

test.each([
  ['the text', ({ studio }) => studio.type('alg', 'R U')],
  ['the goal', ({ finder }) => finder.choose({ goal: 'oll' })],
  ['the layers', ({ finder }) => finder.toggleLayer('D')],
  ['free AUF', ({ finder }) => finder.choose({ auf: true })],
  ['a grey piece', ({ finder }) => finder.take({ type: 'tap', place: 0 })],
])('no result outlives %s', async (_, change) => {
  const page = await open(SUNE);
  const [found] = (await page.find()).found;
  page.finder.start(1);
  change(page);
  await page.tab.answer();
  const { alg } = page.studio.work;
  page.studio.useFound(found);
  expect([page.finder.results.value, page.finder.search.isFinding.value, page.studio.work.alg]).toEqual([
    undefined,
    false,
    alg,
  ]);
});
