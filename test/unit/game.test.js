import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facelets } from '../../src/cube/cube.ts';
import { formatElapsed } from '../../src/game/clock.ts';
import { meaningOf } from '../../src/game/keys.ts';
import { readLine } from '../../src/notation/line.ts';
import { languageOf } from '../../src/text/language.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { anyMoves, faceletsAfter } from '../support/cubes.js';
import { testGame } from '../support/game.js';

test.each([
  ['standard', ' s ', '', 'scramble'],
  ['standard', 'S1', 'S', undefined],
  ['standard', 'R S', 'R S', undefined],
  ['classic', 'r s u', 'R', 'scramble'],
  ['classic', "S'", "S'", undefined],
  ['standard', 'R q U', 'R', 'quit'],
  ['standard', 'R // Q', 'R', undefined],
  ['classic', 'RESET', '', 'reset'],
  ['standard', 'exit', '', 'quit'],
])('in %s, the line "%s" plays "%s" and then %s', (dialect, text, moves, command) => {
  const line = readLine(text, dialect).value;
  expect([format(line.moves), line.command]).toEqual([moves, command]);
});

test.each(['show', 'Q K', 'constructor'])('the line "%s" is an error, not a command', (text) => {
  expect(readLine(text, 'classic').ok).toBe(false);
});

describe('the congratulation', () => {
  test.each([
    [['BRF2F', 'F’F’F’R’B’'], 1],
    [["R R'"], 1],
    [['R', "L' M'"], 1],
    [['R', "R' U"], 0],
    [['x', ''], 0],
    [['R4', 'y'], 1],
  ])('after %j comes %i times', (lines, times) => {
    const { play, rest, events } = testGame();
    lines.forEach(play);
    rest();
    expect(events.filter(({ type }) => type === 'congratulation')).toHaveLength(times);
  });

  test('waits for the last turn, and stops the clock at the input', () => {
    const { play, wait, rest, events, session } = testGame({ frameMs: 10 });
    play('x');
    wait(5000);
    play('R');
    wait(2000);
    play("R'");
    expect(events.at(-1).type).toBe('played');
    rest();
    wait(9000);
    expect(events.at(-1)).toEqual({ type: 'congratulation', count: 2, ms: 2000 });
    expect(session.elapsedMs()).toBe(2000);
    play('U2');
    expect([session.attempt.value.count, session.elapsedMs()]).toEqual([2, 0]);
  });

  test('never comes from undo, redo or reset', () => {
    const { play, rest, events, session } = testGame();
    play('R');
    for (const command of ['undo', 'redo', 'reset']) session[command]();
    rest();
    expect(events.map(({ type }) => type)).not.toContain('congratulation');
  });
});

test('undo takes back a written move or a whole scramble, and redo retraces it', () => {
  const { play, session } = testGame();
  play('R U2');
  session.scramble(movesOf('F D'));
  play('M');
  session.reset();
  const walk = (command) =>
    Array.from(
      { length: 5 },
      () => (session[command](), [facelets(session.timeline.cube), session.attempt.value.count]),
    );
  const way = [
    ['', 0],
    ['R', 1],
    ['R U2', 3],
    ['F D', 0],
    ['F D M', 1],
    ['', 0],
  ].map(([text, count]) => [faceletsAfter(text), count]);
  expect(walk('undo')).toEqual(way.slice(0, -1).reverse());
  expect(walk('redo')).toEqual(way.slice(1));
});

describe('the queue', () => {
  test('shows a half turn as one motion', () => {
    const { play, rest, tweens } = testGame();
    play("R2 L'");
    rest();
    expect(tweens.map(({ from, to }) => [from, to])).toEqual([
      [0, 2],
      [0, 1],
    ]);
  });

  test('shows every move of a scramble in 2 to 3 seconds', () => {
    const { session, rest, tweens } = testGame();
    session.scramble(movesOf("(R U2 F')7"));
    expect(rest()).toSatisfy((ms) => ms >= 2000 && ms <= 3000);
    expect(tweens).toHaveLength(21);
  });

  test('ends on the right cube within 3 seconds, whatever the input and the frame rate', () => {
    const inputs = fc.array(fc.tuple(anyMoves, fc.constantFrom(1, 1, 50), fc.nat(300)), { maxLength: 8 });
    const check = (lines, frameMs) => {
      const { play, wait, rest, shown, session } = testGame({ frameMs });
      for (const [text, times, pause] of lines) {
        wait(pause);
        play(`(${text})${times}`);
      }
      expect(rest()).toBeLessThan(3000);
      expect(shown()).toBe(facelets(session.timeline.cube));
    };
    fc.assert(fc.property(inputs, fc.constantFrom(8, 16, 120), check));
  });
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
])('the key %j means %s', (press, expected) => {
  const meaning = meaningOf(press, { layout: 'letters', bindings: [] });
  expect(typeof meaning === 'object' ? format([meaning]) : meaning).toBe(expected);
});

test('elapsed time and locales', () => {
  expect([31_999, 3_600_000].map(formatElapsed)).toEqual(['00:31', '60:00']);
  expect([['ko_KR.UTF-8'], ['fr', 'ko-KR'], ['kok'], []].map(languageOf)).toEqual(['ko', 'ko', 'en', 'en']);
});
