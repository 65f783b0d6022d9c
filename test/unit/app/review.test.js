import { describe, expect, test } from 'vitest';
import { format } from '../../../src/notation/format.ts';
import { waitsIn } from '../../../src/practice/review/replay.ts';
import { oracleFacelets, oracleSolves } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const PAIRS = ["U L U' L'", "U R' U' R U' R' U R", "U' L' U2 L U' L' U L", "U F' U2 F U R U' R'"];
const CFOP = ["D R' F D2 L B'", ...PAIRS, "U r U R' U R U2 r'", `U' ${T_PERM} U`];

const ROUX = [
  "F D' B2 U R' F'",
  "U R2 U M' U2 r U' R' U2 M2 U R U' R'",
  "U R U R' U R U2 R'",
  "M' U M' U2 M U M2 U' M' U2 M U2",
];
const scrambleOf = (steps) => `(${steps.join(' ')})'`;
const textOf = (steps) => `${scrambleOf(steps)}\n${steps.join('\n')}`;

/** Each step is looked at for a second, and each turn takes 100 ms, but for a pause of 2 s within the second pair. */
function timed(steps) {
  let ms = -1000;
  const gap = (step, at) => (at === 0 ? 1000 : step === 2 && at === 4 ? 2000 : 100);
  const words = steps.flatMap((moves, step) =>
    moves.split(' ').map((move, at) => `${move}@${(ms += gap(step, at))}`),
  );
  return { ms, penalty: 0, assisted: false, scramble: scrambleOf(steps), moves: words.join(' ') };
}

async function reviewing(solve = timed(CFOP), step) {
  const tab = await openTab('#screen=practice&page=history');
  const stored = { id: 'one', session: 'Main', at: 1, comment: '', ...solve };
  tab.screen.store.record(stored);
  await tab.answer();
  tab.screen.review(stored, step);
  return tab;
}

async function pasting(text) {
  const tab = await openTab('#screen=practice&page=history');
  expect(tab.screen.reviews.paste(text)).toBeUndefined();
  return tab;
}

const reviewOf = (tab) => tab.screen.reviews.review;
const cubeAfter = (steps, count, more = '') =>
  oracleFacelets(`${scrambleOf(steps)} ${steps.slice(0, count).join(' ')} ${more}`);

describe('a stored solve', () => {
  test('replays at its own pace, and keys do not turn its cube', async () => {
    const tab = await reviewing();
    tab.keys('r');
    tab.wait(1200);
    expect(tab.cube).toBe(cubeAfter(CFOP, 1));
    tab.wait(timed(CFOP).ms);
    expect(tab.cube).toBe(oracleFacelets(''));
  });

  test('shows recognition and a pause where they were', async () => {
    const { steps, replay } = reviewOf(await reviewing());
    const waits = waitsIn(steps.value[2], replay.value.times).map(({ kind, begin, end }) => [
      kind,
      end - begin,
    ]);
    expect(waits).toEqual([
      ['recognition', 1100],
      ['pause', 2000],
    ]);
  });

  test('opens at a step, which survives a reload, Back and Forward', async () => {
    const tab = await reviewing(timed(CFOP), 5);
    expect(tab.fragment).toBe('#screen=practice&page=review/one');
    await tab.reload();
    await tab.answer();
    expect(tab.cube).toBe(cubeAfter(CFOP, 5));
    await tab.go(-1);
    expect(tab.screen.page.value).toBe('history');
    await tab.go(1);
    expect(tab.cube).toBe(cubeAfter(CFOP, 5));
  });

  test('is found by its address after another was reviewed, and an unknown address opens none', async () => {
    const tab = await reviewing();
    tab.screen.reviews.paste(textOf(ROUX));
    tab.wait(1000);
    const other = await tab.browser.open('#screen=practice&page=review/one');
    expect(reviewOf(other).cut.value.method).toBe('cfop');
    const lost = await tab.browser.open('#screen=practice&page=review/none');
    expect(lost.fragment).not.toContain('review');
  });

  test('takes a named method for itself alone, until that is asked for all', async () => {
    const tab = await reviewing();
    const review = reviewOf(tab);
    const state = () => [
      review.cut.value.method,
      tab.screen.choices.value.method,
      review.canNameForAll.value,
    ];
    review.nameMethod('zz');
    expect(state()).toEqual(['zz', undefined, true]);
    review.nameForAll();
    expect(state()).toEqual(['zz', 'zz', false]);
    review.nameMethod('cfop');
    expect(state()).toEqual(['cfop', 'zz', true]);
  });

  test('plays one step and stops', async () => {
    const tab = await reviewing(timed(CFOP), 1);
    reviewOf(tab).playStep(1);
    tab.wait(5000);
    expect(tab.cube).toBe(cubeAfter(CFOP, 2));
  });

  test('has no times if its moves were typed in one line', async () => {
    const solve = timed(CFOP);
    const tab = await reviewing({ ...solve, moves: solve.moves.replace(/@\d+/g, '@0') });
    expect(reviewOf(tab).steps.value.map(({ timing }) => timing)).toEqual(Array(7).fill(undefined));
  });
});

test('an alternative plays from the moment at which its step began', async () => {
  const steps = CFOP.with(5, "F R U R' U' F' U R U R' U R U2 R'");
  const tab = await reviewing(timed(steps), 5);
  await tab.answer();
  const [better] = reviewOf(tab).alternatives.value;
  reviewOf(tab).watch(better);
  expect(tab.cube).toBe(cubeAfter(steps, 5));
  tab.wait(20_000);
  expect(tab.cube).toBe(cubeAfter(steps, 5, format(better.moves)));
  expect(tab.cube.slice(0, 9)).toBe('UUUUUUUUU');
  reviewOf(tab).showSolve();
  expect(tab.cube).toBe(cubeAfter(steps, 5));
});

describe('trying a step again', () => {
  test.each([
    ['CFOP', CFOP],
    ['Roux', ROUX],
  ])('each step of %s is done by its own moves, in any hold', async (_, solve) => {
    const tab = await pasting(textOf(solve));
    const { reviews } = tab.screen;
    expect(reviews.review.steps.value).toHaveLength(solve.length);
    for (const [at, { moves, stm }] of reviews.review.steps.value.entries()) {
      reviews.review.toggleStep(at);
      reviews.tryAgain();
      tab.type(format(moves.slice(0, -1)));
      expect(reviews.retry.isReached.value).toBe(false);
      tab.type(`${format(moves.slice(-1))} x y`);
      expect([reviews.retry.isReached.value, reviews.retry.count.value]).toEqual([true, stm]);
    }
  });

  test('gives a scramble for that very cube, starts again, and survives a reload', async () => {
    const tab = await reviewing(timed(CFOP), 2);
    tab.screen.reviews.tryAgain();
    await tab.answer();
    expect(oracleFacelets(format(tab.screen.reviews.retry.scramble.value))).toBe(cubeAfter(CFOP, 2));
    tab.keys('r');
    tab.perform('reset');
    expect(tab.cube).toBe(cubeAfter(CFOP, 2));
    tab.keys('u');
    await tab.reload();
    expect([tab.screen.page.value, tab.cube]).toEqual(['retry', cubeAfter(CFOP, 2, 'U')]);
  });

  test('keeps its moves through Back and Forward, and begins afresh from its button', async () => {
    const tab = await reviewing(timed(CFOP), 2);
    tab.screen.reviews.tryAgain();
    tab.keys('u');
    await tab.go(-1);
    await tab.go(1);
    expect(tab.cube).toBe(cubeAfter(CFOP, 2, 'U'));
    await tab.go(-1);
    tab.screen.reviews.tryAgain();
    expect(tab.cube).toBe(cubeAfter(CFOP, 2));
  });
});

describe('a reconstruction', () => {
  const [scramble, solution] = [scrambleOf(ROUX), ROUX.join(' ')];

  test.each([
    `\uFEFF// A good one\r\n${scramble}\r\n\r\n${ROUX.join(' // step\r\n')}`,
    `Scramble: ${scramble}\nSolution: ${solution}`,
    `https://alg.cubing.net/?setup=${encodeURIComponent(scramble)}&alg=${encodeURIComponent(solution)}`,
  ])('is read from %j, with no times', async (text) => {
    const { cut, replay } = reviewOf(await pasting(text));
    expect([cut.value.method, replay.value.times]).toEqual(['roux', undefined]);
  });

  test.each([
    [solution, /Both a scramble and a solution/],
    [`${scramble}\n${solution} R`, /does not solve/],
    [`${scramble}\nR U Q7`, /Q/],
  ])('is refused with its cause: %j', async (text, cause) => {
    const tab = await openTab('#screen=practice');
    expect(tab.screen.reviews.paste(text)('en')).toMatch(cause);
    expect(tab.screen.page.value).toBe('');
  });

  test('comes from Play, and goes to earlier work when another takes its place', async () => {
    const tab = await openTab(`#setup=${encodeURIComponent(scramble)}`);
    tab.type(solution);
    tab.app.navigation.go('practice', { page: 'review', timeline: tab.game.inOwnColours() });
    await new Promise((resolve) => tab.app.navigation.withActivity(resolve));
    expect([reviewOf(tab).cut.value.method, reviewOf(tab).replay.value.times]).toEqual(['roux', undefined]);
    tab.screen.reviews.paste(textOf(CFOP));
    tab.app.bringBack(tab.screen.saved.listEarlier()[0]);
    expect(reviewOf(tab).cut.value.method).toBe('roux');
  });

  test('of no sure method has no steps until one is named, which is not taken for the person’s own', async () => {
    const moves = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B'";
    const tab = await pasting(textOf([moves]));
    expect(reviewOf(tab).steps.value).toEqual([]);
    reviewOf(tab).nameMethod('roux');
    const written = reviewOf(tab).steps.value.map((step) => format(step.moves));
    expect(oracleSolves(`${scrambleOf([moves])} ${written.join(' ')}`)).toBe(true);
    expect(tab.screen.choices.value.method).toBeUndefined();
  });
});
