import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { meaningOf } from '../../../src/app/input/keys.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { anyMoves, faceletsAfter } from '../../support/cubes.js';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

describe('the congratulation', () => {
  test.each([
    [['BRF2F', 'F’F’F’R’B’'], 'congratulation'],
    [["R R'"], 'congratulation'],
    [['R', "L' M'"], 'congratulation'],
    [['R', "R' U"], undefined],
    [['x', ''], undefined],
    [['R', "R'", 'U'], undefined],
    [['R', "R'", 'undo'], undefined],
    [['R', "R'", 'undo', 'redo'], undefined],
    [['R', 'undo'], undefined],
    [['R', 'reset'], undefined],
  ])('after %j in quick succession is %s', async (lines, ending) => {
    const tab = await openTab();
    for (const line of lines) {
      tab.type(line);
      tab.wait(100);
    }
    tab.rest();
    expect(tab.game.ending.value).toBe(ending);
  });

  test('waits for the last turn, and the clock stops at the input', async () => {
    const tab = await openTab('', { frameMs: 10 });
    tab.type('x');
    tab.wait(5000);
    tab.type('R');
    tab.wait(2000);
    tab.type("R'");
    expect(tab.game.ending.value).toBeUndefined();
    tab.wait(9000);
    expect([tab.game.ending.value, tab.game.moment.value.attempt.count, tab.game.elapsedMs()]).toEqual([
      'congratulation',
      2,
      2000,
    ]);
  });

  test('a turn after a solve begins an attempt, and Undo brings the solve’s time back, also after a reload', async () => {
    const tab = await openTab('', { frameMs: 10 });
    tab.keys('r');
    tab.wait(4000);
    tab.keys('R');
    tab.wait(1000);
    tab.keys('u');
    tab.wait(1500);
    expect([tab.game.moment.value.attempt.count, tab.game.elapsedMs()]).toEqual([1, 1500]);
    await tab.reload();
    tab.perform('undo');
    tab.wait(3000);
    expect([tab.game.moment.value.attempt.count, tab.game.elapsedMs()]).toEqual([2, 4000]);
  });

  test('a link’s moves end with a plain “solved”, and are not counted', async () => {
    const tab = await openTab('#setup=R_U&alg=U-_R-&at=0');
    tab.app.input.send({ type: 'play' });
    tab.wait(2000);
    expect([tab.game.ending.value, tab.game.moment.value.attempt.count]).toEqual(['solved', 0]);
  });
});

describe('undo', () => {
  test('takes back a written move or a whole cube, and redo retraces it', async () => {
    const tab = await openTab();
    tab.type('R U2');
    await tab.visit('#setup=F_D');
    tab.type('M');
    tab.perform('reset');
    const walk = (action) =>
      Array.from({ length: 5 }, () => (tab.perform(action), [tab.cube, tab.game.moment.value.attempt.count]));
    const way = [
      ['', 0],
      ['R', 1],
      ['R U2', 3],
      ['F D', 0],
      ['F D M', 1],
      ['', 0],
    ].map(([text, count]) => [oracleFacelets(text), count]);
    expect(walk('undo')).toEqual(way.slice(0, -1).reverse());
    expect(walk('redo')).toEqual(way.slice(1));
  });

  test('brings back the moves and comments that a turn replaced, also after a reload', async () => {
    const tab = await openTab('#alg=R_U_//_cross%0AF_D_//_pair');
    tab.seek(2);
    tab.type('L B');
    expect(tab.moves).toBe('R U L B|');
    await tab.reload();
    tab.perform('undo', 'undo');
    expect(tab.moves).toBe('R U|F D');
    expect(tab.game.timeline.value.recording.comments.map(({ text }) => text)).toEqual(['cross', 'pair']);
    tab.perform('redo', 'redo');
    expect(tab.moves).toBe('R U L B|');
  });

  test('from the Moves box takes the last line back whole, and after that a move at a time', async () => {
    const tab = await openTab();
    tab.type('F D');
    tab.type("R U R'");
    const moves = ['undo', 'redo', 'undo', 'undo'].map((way) => (tab.app.typing.travel(way), tab.moves));
    expect(moves).toEqual(["F D|R U R'", "F D R U R'|", "F D|R U R'", "F|D R U R'"]);
  });
});

describe('keys', () => {
  test.each([
    ["frr'u2r", "F R R' U2 R|", 6],
    ["r'2", "R2'|", 2],
    ["R'", 'R|', 1],
    ["'2r", 'R|', 1],
  ])('%s makes %s', async (keys, moves, count) => {
    const tab = await openTab();
    tab.keys(keys);
    tab.rest();
    expect([tab.moves, tab.shown, tab.game.moment.value.attempt.count]).toEqual([
      moves,
      oracleFacelets(moves.slice(0, -1)),
      count,
    ]);
  });

  test('a suffix amends nothing but the key just before it', async () => {
    const tab = await openTab();
    tab.type('R');
    tab.keys("'uf");
    tab.perform('undo');
    tab.keys('2');
    expect(tab.moves).toBe('R U|F');
    tab.keys('d');
    tab.press('ArrowLeft');
    tab.keys('2');
    expect(tab.moves).toBe('R U D|');
  });

  test('Q shows the summary, and the clock waits for it', async () => {
    const tab = await openTab('', { frameMs: 10 });
    tab.keys('rq');
    tab.wait(5000);
    expect(tab.app.messages.sheet.value.name).toBe('summary');
    tab.app.messages.closeSheet();
    tab.wait(1000);
    expect(tab.game.elapsedMs()).toBe(1000);
  });

  test.each([
    [{ key: 'R', code: 'KeyR' }, 'R'],
    [{ key: 'r', code: 'KeyR', shiftKey: true }, "R'"],
    [{ key: 'z', code: 'KeyW' }, 'z'],
    [{ key: 'к', code: 'KeyR' }, 'R'],
    [{ key: 'Process', code: 'KeyU' }, 'U'],
    [{ key: '.', code: 'KeyE' }, undefined],
    [{ key: 'r', code: 'KeyR', ctrlKey: true }, undefined],
    [{ key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'redo'],
    [{ key: 'Dead', code: 'Quote' }, "'"],
    [{ key: 'ä', code: 'Quote' }, undefined],
    [{ key: '2', code: 'Digit2', shiftKey: true }, '2'],
  ])('%j means %s', (press, expected) => {
    const meaning = meaningOf(press, { layout: 'letters', bindings: [] });
    expect(typeof meaning === 'object' ? (meaning.suffix ?? format([meaning])) : meaning).toBe(expected);
  });
});

describe('scrambles', () => {
  test('a key pressed while one is being found comes after it', async () => {
    const tab = await openTab();
    tab.keys(" r'");
    expect(tab.game.busy.value).toBe(true);
    await tab.answer();
    expect(tab.cube).toBe(oracleFacelets(`${format(tab.game.timeline.value.recording.setup)} R'`));
    expect(tab.game.timeline.value.recording.setup).toHaveLength(25);
  });

  test('a worker that hangs holds the keys up once, for 3 seconds, and is owned up to', async () => {
    const tab = await openTab();
    tab.keys(' r');
    tab.wait(3000);
    await tab.answer(99);
    expect([tab.moves, tab.app.messages.banners.value[0].name]).toEqual(['R|', 'no-worker']);
    tab.keys(' u');
    expect(tab.moves).toBe('U|');
    await tab.answer();
    tab.keys(' ');
    expect(tab.app.messages.banners.value).toEqual([]);
  });
});

describe('the queue', () => {
  test('shows a half turn as one motion', async () => {
    const tab = await openTab();
    tab.type("R2 L'");
    tab.rest();
    expect(tab.tweens.map(({ from, to }) => [from, to])).toEqual([
      [0, 2],
      [0, 1],
    ]);
  });

  test('shows every move of a scramble in 2 to 3 seconds', async () => {
    const tab = await openTab();
    tab.perform('scramble');
    await tab.answer();
    expect(tab.rest()).toSatisfy((ms) => ms >= 2000 && ms <= 3000);
    expect(tab.tweens).toHaveLength(25);
  });

  test('ends on the right cube within 3 seconds, whatever the input and the frame rate', async () => {
    const inputs = fc.array(fc.tuple(anyMoves, fc.constantFrom(1, 1, 50), fc.nat(300)), { maxLength: 8 });
    const check = async (lines, frameMs) => {
      const tab = await openTab('', { frameMs });
      const typed = lines.map(([text, times, pause]) => {
        tab.wait(pause);
        tab.type(`(${text})${times}`);
        return `(${text})${times}`;
      });
      expect(tab.rest()).toBeLessThan(3000);
      expect(tab.shown).toBe(faceletsAfter(typed.join(' ')));
    };
    await fc.assert(fc.asyncProperty(inputs, fc.constantFrom(8, 16, 120), check));
  });
});

test('a timeline never grows past what can be read back, and the refused line stays in the box', async () => {
  const tab = await openTab();
  tab.type('(R2 U2)250000');
  tab.type('F');
  tab.app.input.turn(movesOf('F')[0], 'drag');
  expect([tab.app.typing.text.value, tab.app.messages.toast.value('en')]).toEqual([
    'F',
    expect.stringContaining('1,000,000'),
  ]);
  await tab.reload();
  expect(tab.game.timeline.value.cursor).toBe(500_000);
});
