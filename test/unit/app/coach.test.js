import { describe, expect, test } from 'vitest';
import { Analyses } from '../../../src/app/practice/analyses.ts';
import { destinationOf } from '../../../src/app/practice/coach.ts';
import { range } from '../../../src/cube/numbers.ts';
import { invert } from '../../../src/cube/move.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { withSolves } from '../../../src/practice/log/log.ts';
import { DNF } from '../../../src/practice/solve.ts';
import { Browser, openTab } from '../../support/world.js';

const CROSSES = ["D R' F D2 L", "F2 L' B D' R", "B' R2 D F' L"];
const LONG_CROSS = "F2 U L' B2 U' R F' U2 L D B' U R2 F";
const PAIR = "R U' R' U2 R U R'";
const SUNE = "R U R' U R U2 R'";
const OLLS = [SUNE, "R U R' U' R' F R F'", "F R U R' U' F'"];
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const J_PERM = "R U R' F' R U R' U' R' F R2 U' R' U'";
const PLLS = [T_PERM, J_PERM, "R U' R U R U R U' R' U' R2", "R2 U R U R' U' R' U' R' U R'"];

const inSlot = (moves, slot) => moves.replaceAll('R', 'RBLF'[slot]);
const part = (moves, look = 400, pace = 150) => ({ moves, look, pace });

/** The scramble is the parts undone, so each does just what it is meant to. */
function solveOf(parts) {
  let ms = -parts[0].look;
  const timed = parts.flatMap(({ moves, look, pace }) =>
    moves.split(' ').map((move, at) => `${move}@${(ms += at === 0 ? look : pace)}`),
  );
  const scramble = format(invert(movesOf(parts.map(({ moves }) => moves).join(' '))));
  return { scramble, ms, moves: timed.join(' ') };
}

/** Twenty-four even solves, but for the parts that `plant` gives for each. */
const cfop = (plant = () => ({})) =>
  range(24).map((at) => {
    const { cross, pairs, oll, pll } = {
      cross: part(CROSSES[at % 3], 0, 250),
      pairs: range(4).map((slot) => part(inSlot(PAIR, slot), 200)),
      oll: [part(OLLS[at % 3])],
      pll: part(PLLS[at % 4]),
      ...plant(at),
    };
    return solveOf([cross, ...pairs, ...oll, pll]);
  });

const roux = (block) =>
  range(8).map(() =>
    solveOf([
      part(block),
      part("R U M' U2 R' U r U' R2 U M U R U' r' U2 R U R'"),
      part(SUNE),
      part("M' U M U2 M' U M' U' M2 U M' U2 M U2"),
    ]),
  );

const stored = (solves) =>
  solves.map((solve, at) => {
    const date = solve.at ?? 60_000 * at;
    const plain = { scramble: '', moves: '', comment: '', penalty: 0, assisted: false };
    return { ...plain, id: `${at}`, at: date, order: date, ...solve };
  });

async function coached(solves, method) {
  const tab = await openTab('#screen=practice');
  const { store, sessions, coach } = tab.screen;
  await store.change((log) => withSolves(log, sessions.name.value, stored(solves)));
  tab.screen.choose({ view: 'history', method });
  coach.findings.subscribe(() => undefined);
  tab.wait(100);
  return { tab, coach, findings: coach.findings.value };
}

const named = (findings) => findings.map(({ kind, facts }) => [kind, facts.step].join(' ').trim());

describe('from moves', () => {
  const twoLooks = (at) => (at % 4 ? { oll: [part("F R U R' U' F'"), part(`U ${SUNE}`, 900)] } : {});
  const slowLook = (at) => ({ pll: part(PLLS[at % 4], 3500) });
  const longCross = () => ({ cross: part(LONG_CROSS) });
  const slowCase = (at) => (at % 4 ? {} : { pll: part(T_PERM, 400, 400) });
  const hiddenCase = (at) => (at % 4 ? {} : { pll: part(T_PERM, 3000) });
  const slowHands = (at) => ({ pll: part(PLLS[at % 4], 400, 300) });

  test('even solves have no weakness', async () => {
    const { findings, coach } = await coached(cfop());
    expect([coach.method.value, coach.figures.value.length, findings]).toEqual(['cfop', 24, []]);
  });

  // Each saving is worked out by hand from what was planted.
  test.each([
    ['looks oll', twoLooks, 0.75 * (400 + 5 * 150 + 900 + 7 * 150 - (400 + 6 * 150)), /^case\/OLL/],
    ['recognition pll', slowLook, 3500 - 11 * 150, 'drills'],
    ['turning pll', slowHands, 10 * 150, 'drills'],
    ['case-turning pll', slowCase, (13 * 250) / 4, 'drills'],
    ['case-recognition pll', hiddenCase, 2600 / 4, 'drills'],
  ])('%s is found, ranked first, and leads to its remedy', async (name, plant, saving, page) => {
    const { findings, tab } = await coached(cfop(plant));
    expect(named(findings)[0]).toBe(name);
    expect(findings[0].saving).toBeCloseTo(saving);
    tab.app.navigation.go(...destinationOf(findings[0].remedy));
    await new Promise((resolve) => tab.app.navigation.withActivity(resolve));
    expect(tab.screen.page.value).toMatch(page);
  });

  test('a long cross is ranked first, and leads to its trainer', async () => {
    const { findings } = await coached(cfop(longCross));
    expect(findings[0]).toMatchObject({
      kind: 'long-start',
      facts: { step: 'cross', used: 14 },
      example: { index: 0 },
      remedy: { trainer: 'cross' },
    });
  });

  test('the one slow case is the one that is drilled and shown', async () => {
    const [{ remedy, example }] = (await coached(cfop(slowCase))).findings;
    expect([remedy.cases.map(({ id }) => id), example.case.id]).toEqual([['PLL T'], 'PLL T']);
  });

  test('an XCross is never a bad cross', async () => {
    const pairs = [1, 2, 3].map((slot) => part(inSlot(PAIR, slot), 300));
    const { findings, coach } = await coached(cfop(() => ({ ...longCross(), pairs })));
    expect(coach.figures.value).toHaveLength(24);
    expect(named(findings).join()).not.toContain('cross');
  });

  test.each([undefined, 'roux'])('Roux hears only of its own steps, when named %s', async (method) => {
    const { findings, coach } = await coached(roux("F U2 B' R D' F2 U L B2 D R' F U' B L2"), method);
    const steps = ['first-block', 'second-block', 'cmll', 'lse'];
    expect(named(findings)[0]).toBe('long-start first-block');
    expect(steps).toEqual(expect.arrayContaining(findings.map(({ facts }) => facts.step)));
    expect(coach.trends.value.map(({ step }) => step)).toEqual(steps);
  });

  test('what is usual is known by step and by case', async () => {
    const { tab, coach } = await coached(cfop(slowCase));
    const { steps, cases } = tab.screen.analyses.usualOf('cfop');
    const tPerm = { count: 6, recognition: 400, execution: 13 * 400, stm: 14, looks: 1 };
    expect(steps.get('cross')).toMatchObject({ count: 24, ms: 4 * 250, stm: 5 });
    expect([...cases].find(([{ id }]) => id === 'PLL T')[1]).toMatchObject(tPerm);
    expect(coach.caseTables.value.at(-1).rows.find(({ each }) => each.id === 'PLL T')).toMatchObject(tPerm);
    expect(tab.screen.analyses.usualOf('roux').steps.size).toBe(0);
  });

  test('solves are cut in slices, the newest first, and only while they are shown', () => {
    const [waiting, solves] = [new Set(), stored(range(20).flatMap(() => cfop()))];
    let now = 0;
    const later = (slice) => (waiting.add(slice), () => waiting.delete(slice));
    const runSlice = () => [...waiting].forEach((slice) => (waiting.delete(slice), slice()));
    const analyses = new Analyses({ time: { now: () => now++, later } }, { value: solves }, { value: {} });
    expect(waiting.size).toBe(0);
    const stop = analyses.all.subscribe(() => undefined);
    range(25).forEach(runSlice);
    expect(analyses.all.value.at(-1).solve).toBe(solves.at(-1));
    expect(analyses.waiting.value).toBeGreaterThan(200);
    stop();
    expect(waiting.size).toBe(0);
  });
});

describe('from phases marked by hand', () => {
  const marked = (splits) => [...range(5).map(() => ({ splits, ms: 20_000 })), { splits, ms: 90_000 }];

  test.each([
    [[2400, 12_400, 15_700], 'cfop', []],
    [[5000, 13_000, 16_000], 'cfop', ['balance cross']],
    [[7000, 12_000, 15_000], 'roux', ['balance first-block']],
    [[5000, 13_000, 16_000], undefined, []],
    [[9000, 13_000], 'cfop', []],
  ])('20 seconds split at %j by %s give %j', async (splits, method, found) => {
    expect(named((await coached(marked(splits), method)).findings)).toEqual(found);
  });

  test('phases have no names until the method is named, which a restart keeps', async () => {
    const { tab, coach } = await coached(marked([5000, 13_000, 16_000]));
    expect([coach.lacks.value, coach.trends.value[0].step]).toEqual(['method', undefined]);
    tab.screen.choose({ method: 'zz' });
    expect([coach.lacks.value, coach.trends.value[0].step]).toEqual([undefined, 'eoline']);
    await tab.restart();
    expect(tab.screen.choices.value.method).toBe('zz');
  });

  test('choices from before there was a method are read', async () => {
    const browser = new Browser({ 'cubist.practice': { version: 1, session: 'Old', phases: 4 } });
    const { session, phases, method } = (await browser.open('#screen=practice')).screen.choices.value;
    expect([session, phases, method]).toEqual(['Old', 4, undefined]);
  });
});

describe('from times alone', () => {
  /** Ten sittings of twenty solves, evenly between 20 and 22 seconds. */
  const times = (plant = () => ({})) =>
    range(200).map((index) => {
      const ms = 20_000 + ((index * 737) % 2000);
      return { ms, at: 86_400_000 * Math.floor(index / 20) + 60_000 * index, ...plant(index, ms) };
    });

  test.each([
    [[], undefined],
    [['slow-solves'], (at) => (at % 20 === 9 ? { ms: 35_000 } : {})],
    [['plus-twos'], (at) => (at % 10 === 9 ? { penalty: 2000 } : {})],
    [['dnfs'], (at) => (at % 10 === 9 ? { penalty: DNF } : {})],
    [['warm-up'], (at) => (at % 20 < 3 ? { ms: 22_500 } : {})],
  ])('it finds %j', async (found, plant) => {
    expect(named((await coached(times(plant))).findings)).toEqual(found);
  });

  test('a trend is told only where chance would not explain it', async () => {
    const faster = times((at, ms) => ({ ms: at < 100 ? ms + 1500 : ms }));
    expect((await coached(times())).coach.form.value.change).toBe(0);
    expect((await coached(faster)).coach.form.value.change / 1000).toBeCloseTo(-1.5, 0);
  });

  test('one press turns on a phase for each step of the method', async () => {
    const { tab, coach } = await coached(times(), 'beginner');
    expect(coach.lacks.value).toBe('phases');
    coach.timePhases();
    expect(tab.screen.choices.value).toMatchObject({ view: 'timer', mode: 'real', phases: 7 });
  });
});

test('drills show the cases that are missed or slow, if the method has them', async () => {
  const drills = [
    ['PLL T', 0, 2000],
    ['PLL Y', 0, 2000],
    ['PLL F', 0, 2100],
    ['PLL E', 0, 4000],
    ['PLL V', 0.6, 2000],
  ].map(([id, missRate, ms]) => ({ id, tries: 3, missRate, ms }));
  const { tab, coach } = await coached([]);
  await tab.screen.store.change((log) => ({ ...log, drills }));
  expect(coach.findings.value[0].cases.map(({ id }) => id)).toEqual(['PLL E', 'PLL V']);
  tab.screen.choose({ method: 'roux' });
  expect(coach.findings.value).toEqual([]);
});
