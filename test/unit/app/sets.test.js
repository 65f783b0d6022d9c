// COLL, CMLL and ZBLL in the library and the drills.
import { describe, expect, test, vi } from 'vitest';
import { apply, facelets, SOLVED } from '../../../src/cube/cube.ts';
import { invert } from '../../../src/cube/move.ts';
import { orientationOf } from '../../../src/cube/orientation.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { caseOf, casesIn } from '../../../src/methods/cases.ts';
import { format } from '../../../src/notation/format.ts';
import { answerTo, setupOf, startFor } from '../../../src/practice/drill-case.ts';
import { progressOf } from '../../../src/app/practice/scramble-progress.ts';
import { remedyFor } from '../../../src/practice/insight/finding.ts';
import { findingsOf } from '../../../src/practice/insight/findings.ts';
import { seededRandom } from '../../../src/solve/random.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { Browser, openTab } from '../../support/world.js';

const ids = (cases) => cases.map(({ id }) => id);
const written = ({ before, moves, after }) => format([...before, ...moves, ...after]);
const learn = async () => (await openTab('#screen=learn')).screen;

describe('the library', () => {
  test('has T shapes only in OLL', async () => {
    const { library } = (await openTab('#screen=learn&page=library')).screen;
    library.find('T shape');
    expect(library.listed.value.map(({ id }) => id)).toEqual(['OLL 33', 'OLL 45']);
  });

  test('ZBLL narrows to a group, and to twelve with the same corners', async () => {
    const { library } = await learn();
    const { browser, listed } = library;
    browser.show('zbll', 'T');
    expect([listed.value.length, browser.cornerCases.value.length]).toEqual([72, 6]);
    browser.toggleCorners(browser.cornerCases.value[1]);
    expect(ids(listed.value)).toEqual(Array.from({ length: 12 }, (_, at) => `ZBLL T ${13 + at}`));
    library.showSet('cmll');
    expect([listed.value.length, browser.groups.value.length]).toEqual([42, 8]);
  });

  test.each([
    ['coll', 40, 'COLL T 1'],
    ['CMLL', 42, 'CMLL O 1'],
    ['zbll', 472, 'ZBLL T 1'],
    ['zbll t 12', 1, 'ZBLL T 12'],
    ['ZBLL-Pi3', 1, 'ZBLL Pi 3'],
    ['zbll antisune', 72, 'ZBLL AS 1'],
  ])('"%s" finds %i', async (query, count, first) => {
    const { library } = await learn();
    library.find(query);
    expect([library.listed.value.length, library.listed.value[0].id]).toEqual([count, first]);
  });

  test('each algorithm solves the picture, and one press makes it the person’s', async () => {
    const { library, course } = await learn();
    for (const each of casesIn('zbll').filter((_, at) => at % 40 === 0)) {
      library.open(each);
      const picture = facelets(library.demo.script.value.cube);
      const listed = library.algorithms.value;
      expect(listed).toHaveLength(each.algorithms.length);
      for (const algorithm of listed) expect(oracleFacelets(`(${written(algorithm)})'`)).toBe(picture);
      library.play(listed.at(-1));
      expect(format(library.demo.script.value.moves)).toBe(written(listed.at(-1)));
      library.use(listed.at(-1));
      expect(course.algorithmFor(each)).toEqual(listed.at(-1).moves);
      library.use(listed[0]);
      expect(course.hasOwn(each)).toBe(false);
    }
  });

  test('CMLL may move the M slice and COLL may not, and a typed algorithm is not lost', async () => {
    const { library, course } = await learn();
    const tryOn = (id) => {
      library.open(caseOf(id));
      library.edit(`${caseOf(id).algorithms[0]} M`);
      library.useDraft();
      return course.hasOwn(caseOf(id));
    };
    expect(['COLL S 1', 'ZBLL S 1', 'CMLL S 1'].map(tryOn)).toEqual([false, false, true]);
    library.use(library.algorithms.value[0]);
    expect(library.draft.value).toBe(`${caseOf('CMLL S 1').algorithms[0]} M`);
  });

  test.each(['coll', 'cmll', 'zbll'])('Find more finds Sune in %s, in layers that are kept', async (set) => {
    const browser = new Browser();
    const tab = await browser.open('#screen=learn');
    const { library } = tab.screen;
    tab.screen.openCase(casesIn(set).find(({ algorithms }) => algorithms.includes("R U R' U R U2 R'")));
    library.more.toggleLayer('F');
    library.more.start();
    await tab.answer();
    await vi.waitFor(() => expect(library.more.search.isFinding.value).toBe(false), 20_000);
    expect(library.found.value.map(({ moves }) => format(moves))).toContain("R U R' U R U2 R'");
    expect(library.found.value).toHaveLength(10);
    library.open(caseOf('PLL T'));
    expect(library.found.value).toEqual([]);
    tab.wait(5000);
    expect((await browser.open('#screen=learn')).screen.library.more.layers.value).toBe('RU');
  });
});

describe('the drills', () => {
  const EDGE_PLACES = [1, 3, 5, 7, 10, 19, 37, 46, 28, 34];

  /** The face turns that a smart cube reports of moves made with yellow on top and green in front. */
  function asSmartTurns(text) {
    const atHome = (cube) => apply(cube, invert(orientationOf(cube).moves));
    const turnsOf = (face) => ['', face, `${face}2`, `${face}'`];
    const pairs = ['UD', 'RL', 'FB'].flatMap(([a, b]) =>
      turnsOf(a).flatMap((first) => turnsOf(b).map((second) => `${first} ${second}`)),
    );
    let cube = apply(SOLVED, movesOf('z2'));
    const reported = movesOf(text).map((move) => {
      const before = atHome(cube);
      cube = apply(cube, [move]);
      return pairs.find((pair) => facelets(apply(before, movesOf(pair))) === facelets(atHome(cube)));
    });
    return reported.join(' ');
  }

  function endings(id, count) {
    const [each, random] = [caseOf(id), seededRandom(3)];
    return Array.from({ length: count }, () => {
      const setup = setupOf(each, random);
      const { before, algorithm } = answerTo(apply(SOLVED, setup), each, {});
      return [setup, [...setup, ...before, ...algorithm]].map((moves) => oracleFacelets(format(moves)));
    });
  }

  test('COLL leaves the edges in each of their 12 orders, under any turn of the top', () => {
    const orders = endings('COLL U 2', 150).map(([, end]) =>
      [9, 18, 36, 45]
        .map((corner) => end[corner] + end[corner + 1])
        .sort()
        .join(),
    );
    expect(new Set(orders).size).toBe(12);
  });

  test.each(ids(casesIn('cmll')))('%s has its blocks at home, and six edges shuffled', (id) => {
    const starts = endings(id, 6).map(([start]) => start);
    for (const start of starts) expect(start).toMatch(/^.{12}R{6}.{3}F.FF.FD.DD.DD.D.{3}L{6}.{3}B.BB.B$/);
    expect(new Set(starts.map((start) => EDGE_PLACES.map((place) => start[place]).join(''))).size).toBe(6);
  });

  test('CMLL on screen comes with any centre on top, and its answer solves it', async () => {
    const tab = await openTab('#screen=practice');
    const { drill } = tab.screen;
    const tops = casesIn('cmll').map((each) => {
      tab.screen.drillOnly([each.id]);
      const { cube } = drill.asked.value;
      tab.type(format(Object.values(answerTo(cube, each, {})).flat()));
      expect(drill.results.verdict.value.result).toMatchObject({ id: each.id, right: true });
      return facelets(cube)[4];
    });
    expect(new Set(tops)).toEqual(new Set('UFDB'));
  });

  test.each([
    [['OLL 27'], 'top'],
    [['CMLL T 1'], 'blocks'],
    [['COLL T 1'], 'corners'],
    [['OLL 27', 'CMLL T 1'], 'corners'],
    [['COLL T 1', 'ZBLL T 1'], 'cube'],
  ])('a real cube for %j starts with its %s solved', (chosen, start) => {
    expect(startFor(chosen.map(caseOf))).toBe(start);
  });

  test.each([
    ['CMLL T 3', "M' U M U' M2 U M U'", /^U.U...U.UR.RR{6}F.FF.FF.FD.DD.DD.DL.LL{6}B.BB.BB.B$/],
    ['COLL Pi 2', "M2 U M U2 M' U M2", /^U{9}R.R{7}F.F{7}D{9}L.L{7}B.B{7}$/],
  ])('the scramble of %s works on what the last try left', async (id, left, solved) => {
    const tab = await openTab('#screen=practice');
    tab.screen.choose({ drillMode: 'real', cases: [id] });
    tab.screen.showView('drills');
    await tab.answer();
    const { cube, scramble } = tab.screen.drill.asked.value;
    const answer = format(Object.values(answerTo(cube, caseOf(id), {})).flat());
    const ends = ['', 'U', 'U2', "U'"].map((auf) =>
      oracleFacelets(`${left} ${format(scramble)} ${answer} ${auf}`),
    );
    expect(ends).toContainEqual(expect.stringMatching(solved));
  });

  test('the coach sends a slow CMLL or ZBLL to its drill', () => {
    expect(ids(remedyFor('roux', 'cmll').cases)).toEqual(ids(casesIn('cmll')));
    expect(ids(remedyFor('zz', 'zbll', [caseOf('ZBLL T 12')]).cases)).toEqual(['ZBLL T 12']);
  });

  test.each([
    ['cfop', 'ZBLL T 12'],
    ['roux', 'CMLL T 1'],
  ])('the coach of %s names a weak %s', (method, id) => {
    const missed = (each) => [each, { id: each, tries: 9, missRate: 1, ms: 0 }];
    const records = new Map([id, method === 'cfop' ? 'CMLL S 1' : 'PLL T'].map(missed));
    const [{ remedy }] = findingsOf({ solves: [], figures: [], method, records });
    expect(ids(remedy.cases)).toEqual([id]);
  });

  test('a group is added in one press, and taken away in another', async () => {
    const practice = (await openTab('#screen=practice')).screen;
    const before = practice.choices.value.cases;
    practice.drill.browser.show('zbll', 'H');
    const group = ids(practice.drill.browser.cases.value);
    practice.toggleCases(group);
    expect(practice.drill.cases.ids.value).toHaveLength(before.length + 40);
    practice.toggleCases(group);
    expect(practice.drill.cases.ids.value).toEqual(before);
  });

  test.each(['COLL Pi 2', 'CMLL T 3', 'CMLL O 1', 'ZBLL L 30'])(
    'a smart cube is led to %s, twice, and judged',
    async (id) => {
      const tab = await openTab('#screen=practice', { frameMs: 10 });
      const { drill } = tab.screen;
      tab.connect('');
      tab.screen.drillOnly([id]);
      for (const tries of [1, 2]) {
        await tab.answer();
        tab.turnSmart(format(progressOf(drill.smart).left));
        expect(drill.phase.value.name).toBe('ready');
        const { before, algorithm, after } = answerTo(drill.asked.value.cube, caseOf(id), {});
        tab.turnSmart(asSmartTurns(format([...before, ...algorithm, ...after])));
        expect(tab.screen.store.records.value.get(id).tries).toBe(tries);
        expect(drill.results.verdict.value.result.right).toBe(true);
      }
    },
  );
});
