import { describe, expect, test } from 'vitest';
import { progressOf } from '../../../src/app/practice/scramble-progress.ts';
import { apply, facelets, SOLVED } from '../../../src/cube/cube.ts';
import { invert } from '../../../src/cube/move.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { reconstructionOfSolve } from '../../../src/practice/review/reconstruction.ts';
import { DNF } from '../../../src/practice/solve.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

const SCRAMBLE = "R U2 F' L D";
const SOLUTION = "D' L' F U2 R'";
const progress = (tab) => progressOf(tab.screen.activity.value.smart);
const left = (tab) => format(progress(tab).left);
const phase = (tab) => tab.screen.activity.value.phase.value.name;

async function connected({ from = '', scramble = SCRAMBLE, ...choices } = {}) {
  const tab = await openTab('#screen=practice', { frameMs: 10 });
  tab.screen.choose(choices);
  tab.screen.timer.scrambles.paste(`${scramble}\nB2 L`);
  tab.connect(from);
  await tab.answer();
  return tab;
}

async function solves(tab) {
  await tab.answer();
  return tab.browser.solves;
}

describe('the timer with a smart cube', () => {
  test.each(['real', 'screen'])('follows a scramble with a slip, and times the solve: %s', async (mode) => {
    const tab = await connected({ mode });
    tab.turnSmart('R U');
    expect(left(tab)).toBe("U F' L D");
    tab.turnSmart('U B');
    expect([format(progress(tab).correction), left(tab)]).toEqual(["B'", "B' F' L D"]);
    tab.turnSmart("B' F' L D");
    expect(phase(tab)).toBe('ready');
    tab.wait(30_000);
    tab.turnSmart(SOLUTION);
    expect(await solves(tab)).toMatchObject([
      { ms: 500, penalty: 0, scramble: SCRAMBLE, moves: "D'@0 L'@100 F@200 U@300 U@400 R'@500" },
    ]);
    expect(left(tab)).toBe('B2 L');
    expect(tab.sounds).toEqual(['slip', 'ready', 'stop']);
  });

  test.each([
    ['an unsolved cube', { from: "B L2 D'" }],
    ['a scramble with wide turns', { scramble: "Rw U M'" }],
  ])('stores the scramble that was made, for %s', async (_, options) => {
    const tab = await connected(options);
    const made = `${options.from ?? ''} ${left(tab)}`;
    tab.turnSmart(left(tab));
    tab.turnSmart(format(invert(movesOf(made))));
    expect(oracleFacelets((await solves(tab))[0].scramble)).toBe(oracleFacelets(made));
  });

  test.each([
    [6000, 0, []],
    [15_500, 2000, ['first-call', 'second-call']],
    [17_500, DNF, ['first-call', 'second-call']],
  ])('inspects for %i ms', async (ms, penalty, calls) => {
    const tab = await connected({ inspection: true });
    tab.turnSmart(SCRAMBLE);
    tab.wait(ms);
    tab.turnSmart(SOLUTION, 1000);
    expect(await solves(tab)).toMatchObject([{ ms: 5000, penalty }]);
    expect(tab.sounds).toEqual(['ready', ...calls, 'stop']);
  });

  test.each([
    ['is taken back', 0],
    ['is left', 1000],
  ])('a last scramble turn that goes too far and %s starts no solve', async (_, ms) => {
    const tab = await connected();
    tab.turnSmart(`${SCRAMBLE} D`);
    tab.wait(ms);
    await tab.answer();
    if (ms > 0) expect([phase(tab), left(tab)]).toEqual(['idle', "D'"]);
    tab.turnSmart("D'");
    tab.wait(5000);
    expect(phase(tab)).toBe('ready');
    tab.turnSmart(SOLUTION);
    expect(await solves(tab)).toMatchObject([{ ms: 500, penalty: 0 }]);
  });

  test.each([
    ['at once', 0, 0],
    ['after a look, and then pauses', 3000, 2000],
  ])('a solve that begins with the scramble’s last turn %s is timed from it', async (_, look, pause) => {
    const tab = await connected();
    tab.turnSmart(SCRAMBLE);
    tab.wait(look);
    tab.turnSmart('D');
    tab.wait(pause);
    tab.turnSmart("D D L' F U2 R'");
    expect(await solves(tab)).toMatchObject([{ ms: 700 + pause }]);
  });

  async function beforeLastTurn(choices) {
    const tab = await connected(choices);
    tab.turnSmart(`${SCRAMBLE} D' L' F U2`);
    return tab;
  }

  test('a last packet that comes late does not add to the time', async () => {
    const tab = await beforeLastTurn({ sounds: false });
    const at = tab.now + 80;
    tab.wait(900);
    tab.app.smartCube.turned({ move: movesOf("R'")[0], at });
    const [solve] = await solves(tab);
    expect([solve.ms, reconstructionOfSolve(solve).moves.length, tab.sounds]).toEqual([480, 6, []]);
  });

  test('a gap keeps the time, and has no review', async () => {
    const tab = await beforeLastTurn();
    const at = tab.now + 300;
    tab.wait(900);
    tab.app.smartCube.became(SOLVED, at);
    const [solve] = await solves(tab);
    expect(solve).toMatchObject({ ms: 700, penalty: 0, hasGap: true });
    expect(reconstructionOfSolve(solve)).toBeUndefined();
  });

  test.each([
    ['a key stops it', (tab) => tab.press('a'), { ms: 1400, penalty: 0, hasGap: true }],
    ['it comes back solved', (tab) => tab.connect(), { penalty: DNF, hasGap: true }],
    ['it comes back as it was', (tab) => (tab.connect('R'), tab.turnSmart("R'")), { ms: 1500, penalty: 0 }],
  ])('a cube drops out, and %s', async (_, act, expected) => {
    const tab = await beforeLastTurn({ mode: 'screen' });
    tab.app.smartCube.became(undefined);
    tab.wait(1000);
    act(tab);
    const [solve] = await solves(tab);
    expect(solve).toMatchObject(expected);
    expect(solve.hasGap).toBe(expected.hasGap);
    expect(solve.moves).toContain("D'@0 L'@100 F@200 U@300 U@400");
  });

  test('only Esc gives a solve up, and the next scramble starts from that cube', async () => {
    const tab = await beforeLastTurn();
    tab.press(' ');
    expect(phase(tab)).toBe('running');
    tab.press('Escape');
    expect(await solves(tab)).toMatchObject([{ penalty: DNF, moves: expect.stringContaining('U@400') }]);
    expect(oracleFacelets(`R ${left(tab)}`)).toBe(oracleFacelets('B2 L'));
  });

  test('losing the cube ends an inspection', async () => {
    const tab = await connected({ inspection: true });
    tab.turnSmart(SCRAMBLE);
    tab.app.smartCube.became(undefined);
    expect(phase(tab)).toBe('idle');
  });

  test('Try it again counts from where the cube has been set up', async () => {
    const solution =
      "D R' F D2 L B' U L U' L' U R' U' R U' R' U R U' L' U2 L U' L' U L U F' U2 F U R U' R' F R U R' U' F' U R U R' U R U2 R' R U R' U' R' F R2 U' R' U' R U R' F'";
    const scramble = format(invert(movesOf(solution)));
    const tab = await connected({ scramble });
    tab.turnSmart(`${scramble} ${solution}`);
    tab.screen.review((await solves(tab))[0], 0);
    await tab.answer();
    tab.screen.reviews.tryAgain();
    expect(tab.screen.page.value).toBe('retry');
    tab.turnSmart(`${scramble} D R'`);
    expect(tab.screen.reviews.retry.count.value).toBe(2);
  });
});

describe('a drill with a smart cube', () => {
  async function setUp(id) {
    const tab = await connected();
    tab.screen.drillOnly([id]);
    await tab.answer();
    const moves = left(tab);
    tab.turnSmart(moves);
    return { tab, moves, drill: tab.screen.drill };
  }

  test('sets its case up with white at the bottom, judges it, and goes on', async () => {
    const { tab, moves, drill } = await setUp('PLL T');
    expect(oracleFacelets(moves).slice(0, 9)).toBe('UUUUUUUUU');
    expect(phase(tab)).toBe('ready');
    tab.turnSmart(format(invert(movesOf(moves))));
    expect(drill.results.verdict.value.result).toMatchObject({ id: 'PLL T', right: true });
    await tab.answer();
    expect(progress(tab).left.length).toBeGreaterThan(14);
  });

  test('a case that only orients has a short set-up, which its algorithm does not just undo', async () => {
    const { tab, drill } = await setUp('OLL 27');
    for (let round = 0; round < 4; round++) {
      expect(phase(tab)).toBe('ready');
      const before = tab.app.smartCube.cube.value;
      const { scramble } = drill.asked.value;
      expect(scramble.length).toBeLessThanOrEqual(12);
      // With yellow on top and green in front, Sune is turned on orange and yellow.
      const ways = ['', 'D', 'D2', "D'"].map((auf) => `${auf} L D L' D L D2 L'`);
      const cubeAfter = (way) => facelets(apply(before, movesOf(way)));
      const way = ways.find((each) => cubeAfter(each).slice(27, 36) === 'DDDDDDDDD');
      tab.turnSmart(way);
      expect(drill.results.verdict.value.result.right).toBe(true);
      if (round === 0)
        expect(['', 'D', 'D2', "D'"].map((auf) => cubeAfter(`${way} ${auf}`))).not.toContain(
          oracleFacelets(''),
        );
      await tab.answer();
      tab.turnSmart(left(tab));
    }
  });

  test('a wrong algorithm is a miss, and the next case is set up from there', async () => {
    const { tab, drill } = await setUp('PLL T');
    tab.turnSmart("R D R' D R D2 R'");
    tab.wait(2000);
    expect(drill.results.verdict.value.result).toMatchObject({ right: false, ms: 700 });
    await tab.answer();
    await tab.answer();
    tab.turnSmart(left(tab));
    expect(phase(tab)).toBe('ready');
  });
});
