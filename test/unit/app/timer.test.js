import { describe, expect, test } from 'vitest';
import { clockDisplay } from '../../../src/app/practice/phase.ts';
import { invert } from '../../../src/cube/move.ts';
import { format } from '../../../src/notation/format.ts';
import { DNF } from '../../../src/practice/solve.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

const practise = (mode) => openTab(`#screen=practice&mode=${mode}`, { frameMs: 10 });
const wayBack = (tab) => format(invert(tab.game.timeline.value.recording.setup));
const scrambleOf = (tab) => tab.screen.timer.scrambles.state.value.scramble;
const KEYS = { _: ' ' };

/** `+key` goes down, `-key` comes up, `_` is Space, a number waits, and `=state` is checked. */
async function act(tab, script) {
  const activity = tab.screen.activity.value;
  for (const word of script.split(' ')) {
    const key = KEYS[word.slice(1)] ?? word.slice(1);
    if (word[0] === '+') tab.press(key, { shiftKey: false });
    else if (word[0] === '-') tab.release(key);
    else if (word[0] === '=') expect(activity.phase.value.name, `${word} in ${script}`).toBe(key);
    else if (word === 'blur') tab.app.input.cancelPresses();
    else tab.wait(Number(word));
    await tab.answer();
  }
}

const START = '+_ 300 -_';

describe('the real cube’s timer', () => {
  test.each([
    ['a hold', '+_ =holding 290 =holding 10 =ready 900 -_ =running 9870 +r =idle', [9870]],
    ['a tap', '+_ 200 -_ =idle 500 =idle', []],
    ['a stop with two hands', `${START} 5000 +f 20 +_ 900 =idle -f 900 =idle -_ =idle`, [5000]],
    ['a bounce at the start', `${START} 10 +_ 10 -_ =running 4980 +_`, [5000]],
    ['a key that is brushed at the start', `${START} +b -b =running 5000 +_`, [5000]],
    ['a bounce at the stop', `${START} 5000 +_ 10 -_ 10 +_ 2000 =idle -_ =idle`, [5000]],
    ['a bounce after a long press', `${START} 5000 +_ 2000 -_ 20 +_ 900 -_ =idle`, [5000]],
    ['a restart within half a second', `${START} 5000 +_ -_ 490 +_ 900 =idle -_ =idle`, [5000]],
    ['a restart after half a second', `${START} 5000 +_ -_ 500 ${START} 6000 +j`, [5000, 6000]],
    ['modifiers', `${START} 1000 +Alt +Shift +Control +Meta +CapsLock =running 1000 +a`, [2000]],
    ['a lost focus while holding', '+_ 400 =ready blur =idle -_ =idle', []],
    ['a lost focus while running', `${START} 1000 blur =running 1000 +a`, [2000]],
    ['a key that was never heard to come up', `${START} 1000 +a blur 500 ${START} =running`, [1000]],
    ['Esc while holding', '+_ 400 +Escape =idle -_ =idle', []],
  ])('%s', async (_, script, times) => {
    const tab = await practise('real');
    await act(tab, script);
    expect(tab.browser.solves.map(({ ms }) => ms)).toEqual(times);
  });

  test('a chord or a repeating key does not stop it, and a finger does', async () => {
    const tab = await practise('real');
    await act(tab, `${START} 1000`);
    tab.press('Tab', { altKey: true });
    tab.press(' ', { repeat: true });
    await act(tab, '=running 500');
    tab.app.input.pressPad(3, tab.now);
    await act(tab, '=idle 900 +_ 900 =idle -_');
    expect(tab.browser.solves).toMatchObject([{ ms: 1500 }]);
  });

  test.each([
    [3000, 0, '12'],
    [14_990, 0, '1'],
    [15_000, 2000, '+2'],
    [16_990, 2000, '+2'],
    [17_000, DNF, 'DNF'],
  ])('%i ms of inspection give the penalty %i', async (inspected, penalty, shown) => {
    const tab = await practise('real');
    const scramble = scrambleOf(tab);
    tab.screen.choose({ inspection: true });
    await act(tab, `+_ -_ =inspecting 1000 +_ 100 -_ =inspecting ${inspected - 1400} +_ 300`);
    expect(clockDisplay(tab.screen.timer.phase.value, tab.now).time).toBe(shown);
    await act(tab, '-_ 12340 +r');
    expect(tab.browser.solves).toMatchObject([{ ms: 12_340, penalty, scramble }]);
    expect(scrambleOf(tab)).not.toBe(scramble);
  });

  test('Esc cancels inspection, a lost focus does not, and neither saves anything', async () => {
    const tab = await practise('real');
    tab.screen.choose({ inspection: true });
    await act(tab, '+_ -_ 2000 +_ 400 blur =inspecting -_ =inspecting +Escape =idle 20000 +_ -_ =inspecting');
    expect([tab.browser.solves, tab.awake]).toEqual([[], 1]);
  });

  test('a solve that is left for another screen is kept as a DNF', async () => {
    const tab = await practise('real');
    await act(tab, `${START} 3000`);
    await tab.visit('#screen=play');
    await tab.answer();
    expect(tab.browser.solves).toMatchObject([{ ms: 3000, penalty: DNF, abandoned: true }]);
  });

  test('presses split a solve into phases, and two hands are one press', async () => {
    const tab = await practise('real');
    tab.screen.choose({ phases: 4 });
    await act(tab, `${START} 2000 +f 30 +j -f -j 7970 +_ -_ 3000 +_ -_ =running 4000 +_ =idle`);
    expect(tab.browser.solves).toMatchObject([{ ms: 17_000, splits: [2000, 10_000, 13_000] }]);
  });

  test('a new best is told until the next solve begins, and not once it is a DNF', async () => {
    const tab = await practise('real');
    const { justFinished } = tab.screen.sessions;
    const bests = [];
    for (const time of ['2000', '2100', '2200', '1900', '1900']) {
      tab.screen.timer.typeTime(time);
      await tab.answer();
      bests.push(justFinished.value.newBests.join());
    }
    expect(bests).toEqual(['', '', '', 'single,mo3', 'mo3']);
    tab.screen.store.amend({ id: justFinished.value.solve.id, penalty: DNF });
    expect(justFinished.value.newBests).toEqual([]);
    await act(tab, START);
    expect(justFinished.value).toBeUndefined();
  });

  test('one time typed twice for one scramble is two solves', async () => {
    const tab = await practise('real');
    for (let round = 0; round < 3; round++) {
      tab.screen.timer.scrambles.paste('R U');
      tab.screen.timer.typeTime('1234');
    }
    await tab.answer();
    expect(tab.browser.solves).toHaveLength(3);
  });

  test('scrambles are pasted, recalled and kept across a reload', async () => {
    const tab = await practise('real');
    const first = scrambleOf(tab);
    expect(tab.screen.timer.scrambles.paste('R U\n\nF K')('en')).toMatch(/line 3.*K|K.*line 3/i);
    expect(tab.screen.timer.scrambles.paste('1. R U\r\n2. F’ D2\n')).toBeUndefined();
    await act(tab, `${START} 1000 +a`);
    await tab.reload();
    const seen = [scrambleOf(tab)];
    for (const step of ['previous', 'previous', 'next', 'next']) {
      await tab.screen.timer.scrambles[step]();
      seen.push(scrambleOf(tab));
    }
    expect(seen).toEqual(["F' D2", 'R U', first, 'R U', "F' D2"]);
    expect(tab.browser.solves).toMatchObject([{ scramble: 'R U' }]);
  });
});

describe('the timer on screen', () => {
  async function scrambled() {
    const tab = await practise('screen');
    tab.perform('scramble');
    await tab.answer();
    return [tab, wayBack(tab)];
  }
  const typeEach = (tab, moves) => tab.keys(moves.toLowerCase().replaceAll(' ', ''));

  test('keeps its moves as amended, and Space never scrambles over it', async () => {
    const [tab, solution] = await scrambled();
    tab.perform('redo');
    tab.keys('yY');
    tab.wait(5000);
    tab.keys("r' r");
    tab.wait(2000);
    typeEach(tab, solution);
    await tab.answer();
    expect(tab.browser.solves).toMatchObject([
      { ms: 2000, assisted: false, moves: expect.stringMatching(/^y@0 y'@0 R'@0 R@0 /) },
    ]);
    expect(tab.screen.sessions.justFinished.value.isSaved).toBe(true);
    tab.press(' ');
    await tab.answer();
    expect(tab.screen.sessions.justFinished.value).toBeUndefined();
  });

  test.each([
    ['Undo', (tab) => tab.perform('undo', 'redo')],
    ['the solver', (tab) => tab.type('solve')],
    ['the Moves box', (tab) => ['R', "R'"].forEach((move) => tab.type(move))],
  ])('a solve with %s is assisted', async (_, help) => {
    const [tab, solution] = await scrambled();
    tab.keys('rR');
    help(tab);
    await tab.visit('#screen=practice');
    typeEach(tab, solution);
    await tab.answer();
    expect(tab.browser.solves).toMatchObject([{ assisted: true }]);
    expect(tab.screen.sessions.figures.value.statistics.best).toBeUndefined();
  });

  test('a solve that is left by Reset is kept as a DNF', async () => {
    const [tab] = await scrambled();
    tab.keys('r');
    tab.perform('reset');
    await tab.answer();
    expect(tab.browser.solves).toMatchObject([{ penalty: DNF }]);
  });

  test('keys and Space do nothing to it from History', async () => {
    const [tab] = await scrambled();
    const { game, phase } = tab.screen.timer;
    tab.screen.choose({ view: 'history' });
    tab.keys('r ');
    expect([game.timeline.value.cursor, phase.value.name]).toEqual([0, 'ready']);
  });
});

test('Next and Back change the real cube’s scramble, but not during a solve', async () => {
  const tab = await practise('real');
  const first = scrambleOf(tab);
  tab.send('next');
  await tab.answer();
  expect(scrambleOf(tab)).not.toBe(first);
  tab.send('back');
  await act(tab, `${START} 1000`);
  tab.send('next');
  await act(tab, '+r');
  expect(tab.browser.solves).toMatchObject([{ scramble: first }]);
});

describe('drills', () => {
  const answerOf = (tab) => format(Object.values(tab.screen.drill.results.answer.value).flat());

  test('on screen, right is told from wrong, and the answer solves the cube on show', async () => {
    const tab = await practise('screen');
    tab.screen.choose({ view: 'drills', cases: ['PLL T'] });
    const { verdict } = tab.screen.drill.results;
    tab.press(' ');
    tab.wait(1000);
    tab.keys(wayBack(tab).toLowerCase().replaceAll("2'", '2').replaceAll(' ', ''));
    expect(verdict.value.result).toEqual({ id: 'PLL T', right: true, ms: 1000, timedBy: 'screen' });
    tab.press(' ');
    tab.wait(10);
    tab.type(wayBack(tab));
    expect(tab.screen.store.records.value.get('PLL T')).toMatchObject({ tries: 2, ms: 1000 });
    tab.press(' ');
    tab.type("y R U R' U R U2 R'");
    expect(verdict.value).toBeUndefined();
    tab.wait(2000);
    expect(verdict.value.result.right).toBe(false);
    tab.type(answerOf(tab));
    expect(tab.cube).toBe(oracleFacelets(''));
  });

  test('with a real cube, until-right repeats a miss, also after a restart', async () => {
    const tab = await practise('real');
    const cases = ['OLL 5', 'OLL 9', 'OLL 13', 'OLL 17', 'OLL 21', 'OLL 25'];
    tab.screen.choose({ view: 'drills', drillMode: 'real', picker: 'until-right', cases });
    await tab.answer();
    const { wanted, scramble } = tab.screen.drill.asked.value;
    await act(tab, `${START} 2500 +_ -_`);
    expect(oracleFacelets(`${format(scramble)} ${answerOf(tab)}`)).toMatch(/^U{9}/);
    tab.screen.drill.revise(false);
    for (let restart = 0; restart < 3; restart++) {
      await tab.answer();
      expect(tab.screen.drill.asked.value.wanted).toBe(wanted);
      await tab.reload();
    }
    expect(tab.browser.log.drills).toEqual([{ id: wanted.id, tries: 1, missRate: 1, ms: 0, missed: true }]);
    expect(tab.browser.solves).toEqual([]);
  });
});
