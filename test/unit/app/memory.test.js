import { describe, expect, test } from 'vitest';
import { facelets } from '../../../src/cube/cube.ts';
import { coloursFor } from '../../../src/cube/goal.ts';
import { SCHEMES } from '../../../src/cube/scheme.ts';
import { casesIn } from '../../../src/methods/cases.ts';
import { caseOn } from '../../../src/methods/recognition.ts';
import { DRILL_SETS } from '../../../src/methods/sets/all.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { answerTo } from '../../../src/practice/drill-case.ts';
import { dailyCases } from '../../../src/practice/memory/daily.ts';
import { cardAfter, dayOf, recallOf } from '../../../src/practice/memory/grading.ts';
import { questionOn } from '../../../src/practice/memory/two-sides.ts';
import { recordAfter } from '../../../src/practice/pickers.ts';
import { formatTimedMoves } from '../../../src/practice/replay.ts';
import { seededRandom } from '../../../src/solve/random.ts';
import { Browser, openTab } from '../../support/world.js';

const DAY = 86_400_000;
const TODAY = '#screen=practice&page=today';

/** Takes the next case on screen, and gives its id, with a star if its algorithm was shown. */
function attempt(tab, right = true) {
  const { drill } = tab.screen;
  tab.send('next');
  const label = drill.asked.value.wanted.id + (drill.shownAnswer.value ? '*' : '');
  const { wanted, cube } = drill.asked.value;
  if (!right) tab.send('give-up');
  else tab.type(format(Object.values(answerTo(cube, wanted, {})).flat()));
  return label;
}

function finishDay(tab, right) {
  const asked = [];
  while (tab.screen.drill.cases.ids.value.length > 0) asked.push(attempt(tab, right));
  return asked;
}

async function restore(tab, text) {
  const bytes = new TextEncoder().encode(text);
  const { importer } = tab.screen;
  const file = { size: bytes.length, arrayBuffer: async () => bytes.buffer };
  await Promise.all([importer.read(file), tab.answer()]);
  await Promise.all([importer.add(), tab.answer()]);
}

async function backupOf(tab) {
  const [[{ text }]] = await Promise.all([tab.screen.exportAs('backup'), tab.answer()]);
  return text;
}

describe('the day’s cases', () => {
  test('are shown, asked from memory and due tomorrow, and leave the chosen ones alone', async () => {
    const tab = await openTab(TODAY);
    const { choices, schedule, drill } = tab.screen;
    const { cases } = choices.value;
    const first = casesIn('pll')
      .slice(0, 4)
      .map(({ id }) => id);
    expect(finishDay(tab)).toEqual([...first.map((id) => `${id}*`), ...first]);
    tab.now += DAY;
    schedule.checkDay();
    expect(schedule.daily.value.due).toEqual(first);
    expect(schedule.daily.value.fresh).toHaveLength(4);
    tab.screen.showView('drills');
    expect(drill.cases.ids.value).toEqual(cases);
  });

  test('end even if every one is missed, and go on after a reload', async () => {
    const tab = await openTab(TODAY);
    tab.screen.drill.learn('zbll');
    const first = attempt(tab, false);
    await tab.reload();
    await tab.answer();
    const rest = finishDay(tab, false);
    expect(first).toMatch(/^ZBLL.*\*$/);
    expect(rest).not.toContain(first);
    expect(rest).toHaveLength(3 + 4 * 3);
  });

  test('on a real cube, take “I missed it” in place of the first grade', async () => {
    const browser = new Browser({ 'cubist.course': { version: 1, marks: { 'PLL T': 'known' } } });
    const tab = await browser.open(TODAY);
    const { drill, schedule } = tab.screen;
    drill.learn('none');
    tab.screen.choose({ drillMode: 'real' });
    await tab.answer();
    tab.press(' ');
    tab.wait(400);
    tab.release(' ');
    tab.wait(2000);
    tab.press(' ');
    const { due, day } = schedule.cardOf('PLL T');
    expect([schedule.left.value, due - day > 1]).toEqual([[], true]);
    drill.revise(false);
    await tab.answer();
    expect([drill.asked.value.wanted.id, schedule.cardOf('PLL T').due]).toEqual(['PLL T', day + 1]);
  });

  test('are shared by two tabs, and come back from a backup', async () => {
    const browser = new Browser();
    const [a, b] = [await browser.open(TODAY), await browser.open(TODAY)];
    const first = attempt(a);
    await b.answer();
    expect(attempt(b)).not.toBe(first);
    await a.answer();
    const other = await openTab('#screen=practice');
    await restore(other, await backupOf(a));
    expect(Object.keys(other.screen.schedule.record.cards)).toHaveLength(2);
    expect(other.screen.schedule.left.value).toEqual(b.screen.schedule.left.value);
  });

  test('count once when two tabs have the same case in hand', async () => {
    const browser = new Browser({ 'cubist.course': { version: 1, marks: { 'PLL T': 'known' } } });
    const [a, b] = [await browser.open(TODAY), await browser.open(TODAY)];
    b.send('next');
    expect(attempt(a)).toBe('PLL T');
    const { memory, due } = a.screen.schedule.cardOf('PLL T');
    await b.answer();
    expect(attempt(b)).toBe('PLL T');
    expect(a.screen.schedule.cardOf('PLL T')).toMatchObject({ memory, due });

    b.send('next');
    const shown = attempt(a);
    await b.answer();
    expect(attempt(b, false)).toBe(shown);
    expect(b.screen.schedule.cardOf(shown.slice(0, -1)).memory).toBeUndefined();
  });

  test('leave out a case that was dropped, in any tab and after a backup, until it is brought back', async () => {
    const browser = new Browser({ 'cubist.course': { version: 1, marks: { 'PLL T': 'known' } } });
    const [a, b] = [await browser.open(TODAY), await browser.open(TODAY)];
    const { drill, schedule } = a.screen;
    const [left, record] = [schedule.left.value, schedule.record];
    a.send('next');
    drill.drop(left[0]);
    b.screen.drill.drop(left[1]);
    await a.answer();
    const other = await openTab('#screen=practice');
    await restore(other, await backupOf(a));
    expect(drill.asked.value).toBeUndefined();
    expect(schedule.left.value.slice(0, 3)).toEqual(left.slice(2));
    expect(other.screen.schedule.left.value).toEqual(schedule.left.value);
    for (const id of left.slice(0, 2)) schedule.bringBack(id);
    expect([schedule.left.value, schedule.record.cards]).toEqual([left, record.cards]);
  });

  test('take over earlier drill records and marks, ten a day and the weakest first', async () => {
    const marks = { 'PLL T': 'known', 'OLL 5': 'learning', 'F2L 1': 'known' };
    const browser = new Browser({ 'cubist.course': { version: 1, marks } });
    const drills = casesIn('oll')
      .slice(-30)
      .map(({ id }, at) => ({ id, tries: 5, missRate: at === 29 ? 0.6 : 0, ms: 3000 }));
    browser.log = { ...browser.log, drills };
    const tab = await browser.open('#screen=learn');
    const { schedule } = tab.screen;
    await Promise.all([schedule.refresh(), tab.answer()]);
    const { due, fresh } = schedule.daily.value;
    expect([due.length, due[0], fresh[0]]).toEqual([10, drills[29].id, 'OLL 5']);
    expect(Object.keys(schedule.record.cards)).toEqual(expect.arrayContaining(['PLL T', drills[0].id]));
  });

  test('count a timed solve, but not an imported one', async () => {
    const f2l = "D R' F D2 L B' U L U' L' U R' U' R U' R' U R U' L' U2 L U' L' U L U F' U2 F U R U' R'";
    const solution = `${f2l} F R U R' U' F' U R U R' U R U2 R' R U R' U' R' F R2 U' R' U' R U R' F'`;
    const moves = formatTimedMoves(movesOf(solution).map((move, at) => ({ move, ms: 200 * at })));
    const solve = {
      scramble: format(movesOf(`(${solution})'`)),
      moves,
      ms: 14_000,
      penalty: 0,
      assisted: false,
    };
    const tab = await openTab('#screen=practice');
    tab.screen.sessions.record(solve);
    const { cards } = tab.screen.schedule.record;
    tab.screen.sessions.record(solve);
    expect(Object.keys(cards)).toEqual(['PLL T']);
    expect(tab.screen.schedule.record.cards).toEqual(cards);

    const other = await openTab('#screen=practice');
    await restore(other, JSON.stringify({ ...JSON.parse(await backupOf(tab)), schedule: undefined }));
    expect(other.browser.solves).toHaveLength(2);
    expect(other.screen.schedule.record.cards).toEqual({});
  });
});

test('a time is graded against the person’s own in that set', () => {
  const records = new Map(
    Object.entries({ 'PLL T': 2000, 'OLL 1': 9000 }).map(([id, ms]) => [id, { id, ms }]),
  );
  const recalls = [1000, 2200, 4000, 0].map((ms) => recallOf({ id: 'PLL Y', right: true, ms }, records));
  expect(recalls).toEqual(['quick', 'right', 'slow', 'right']);
});

test('a time on screen is not compared or averaged with one on a real cube', () => {
  const real = recordAfter(undefined, { id: 'PLL T', right: true, ms: 2000, timedBy: 'hand' });
  const records = new Map([[real.id, real]]);
  const tries = ['hand', 'screen'].map((timedBy) => ({ id: 'PLL T', right: true, ms: 9000, timedBy }));
  expect(tries.map((each) => recallOf(each, records))).toEqual(['slow', 'right']);
  expect(tries.map((each) => recordAfter(real, each).ms)).toEqual([4450, 9000]);
});

test.each([1, 2, 3])('a learner who forgets gets weak cases more often, and a bounded load (%i)', (seed) => {
  const random = seededRandom(seed);
  const ids = casesIn('zbll').map(({ id }) => id);
  const isWeak = (id) => ids.indexOf(id) % 4 === 0;
  // The learner's own law, which is not FSRS's: recall halves in a time that each success lengthens.
  const learner = {};
  const cards = {};
  for (let day = 0; day < 60; day++) {
    if (day >= 30 && day < 37) continue;
    const asked = [];
    for (let at = 1.8e12 + day * DAY; ; at++) {
      const [id] = Object.values(dailyCases(cards, ids, dayOf(at))).flat();
      if (!id) break;
      const known = learner[id] ?? { halfLife: isWeak(id) ? 2 : 12, last: day, days: 0 };
      const right = random(1000) < 1000 * 0.5 ** ((day - known.last) / known.halfLife);
      const recall = learner[id] ? (right ? 'right' : 'missed') : 'shown';
      const growth = right && day > known.last ? (isWeak(id) ? 1.6 : 3) : 1.1;
      learner[id] = { halfLife: known.halfLife * growth, last: day, days: known.days + !asked.includes(id) };
      cards[id] = cardAfter(cards[id], { recall, at, isDaily: true });
      asked.push(id);
    }
    expect(new Set(asked).size).toBeLessThanOrEqual(20);
    expect(asked.length).toBeLessThanOrEqual(40);
  }
  const daysOf = (some) => some.reduce((sum, id) => sum + learner[id].days, 0) / some.length;
  const early = ids.slice(0, 60);
  const [weak, strong] = [daysOf(early.filter(isWeak)), daysOf(early.filter((id) => !isWeak(id)))];
  expect(weak).toBeGreaterThan(1.5 * strong);
});

describe('the recognition drill', () => {
  test.each(DRILL_SETS)('shows a %s case at any angle, and never as another looks', (set) => {
    const random = seededRandom(7);
    const cases = casesIn(set);
    const seen = new Map();
    const cubes = new Set();
    for (const wanted of [...cases, ...cases]) {
      const { cube, options } = questionOn(wanted, cases, random);
      const look = coloursFor(wanted.to, cube, SCHEMES.wca).slice(0, 27).join();
      expect(caseOn(set, cube)).toBe(wanted);
      expect([options.length, options.includes(wanted)]).toEqual([4, true]);
      expect(seen.get(look) ?? wanted).toBe(wanted);
      seen.set(look, wanted);
      cubes.add(facelets(cube));
    }
    expect(cubes.size).toBeGreaterThan(1.5 * cases.length);
  });

  test('does not offer a case that looks the same', () => {
    const [first, ...others] = casesIn('pll').slice(0, 3);
    const { options } = questionOn(first, [first, { ...first, id: 'twin' }, ...others], seededRandom(1));
    expect(options).toEqual([first, ...others]);
  });

  test('takes one answer to a question, and grades nothing', async () => {
    const tab = await openTab('#screen=practice&page=recognise');
    const { recognition, schedule } = tab.screen;
    recognition.choose('cmll');
    const { wanted, options } = recognition.asked.value;
    recognition.name(options.find((each) => each !== wanted));
    recognition.name(wanted);
    expect([wanted.set, recognition.score.value]).toEqual(['cmll', { right: 0, of: 1 }]);
    expect(schedule.record.cards).toEqual({});
  });
});
