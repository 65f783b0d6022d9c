import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facelets } from '../../src/cube/cube.ts';
import { readFacelets } from '../../src/cube/legality.ts';
import { readLink, writeLink } from '../../src/game/link.ts';
import { readHistory, saveHistory } from '../../src/game/saved.ts';
import { Timeline } from '../../src/game/timeline.ts';
import { format, formatSequence } from '../../src/notation/format.ts';
import { movesOf, parse } from '../../src/notation/parse.ts';
import { anyMoves, cases, cubeAfter, faceletsAfter } from '../support/cubes.js';
import { testGame } from '../support/game.js';

test('facelets give back the very cube, in any orientation', () => {
  fc.assert(
    fc.property(anyMoves, (text) => {
      expect(readFacelets(faceletsAfter(text)).value).toEqual(cubeAfter(text));
    }),
  );
});

test.each(cases('cubes.json'))('$cube is $error', ({ cube, error }) =>
  expect(readFacelets(cube).error?.code).toBe(error),
);

describe('links', () => {
  test.each([
    ['?setup=R_U-&alg=F2-_M', "R U' F2 M"],
    ['?setup-alg=R+U%27&alg=2-2Rw+F', "R U' M' F"],
    ['#alg=2-2Rw', "M'"],
    ['?alg=R#alg=U', 'U'],
    ['?alg=R_U&type=alg', ''],
    ['?alg=R_U_F&at=1', 'R'],
    [`#state=${faceletsAfter('x R').toLowerCase()}&alg=U`, 'x R U'],
  ])('%s shows "%s"', (address, moves) => {
    expect(facelets(readLink(`https://example.org/${address}`).value.timeline.cube)).toBe(
      faceletsAfter(moves),
    );
  });

  test.each([
    ['?alg=K', 'notation'],
    ['?state=UUU', 'cube'],
    ['?alg=R&puzzle=4x4x4', 'value'],
    ['?scheme=toString', 'value'],
    ['?x=1', 'empty'],
  ])('%s is refused', (address, kind) => expect(readLink(address).error.kind).toBe(kind));

  test('carry any timeline there and back', () => {
    const comment = fc.string({ unit: fc.constantFrom(...Array.from("a-_' &#%+=한"), '&#45;', '*/') });
    const check = (origin, setup, before, label, after, at) => {
      const timeline = new Timeline(cubeAfter(origin), movesOf(setup));
      timeline.write(parse(`${before} // ${label}\n${after}`).value, true);
      timeline.seek(at);
      const told = (each) => [facelets(each.cube), format(each.setup), formatSequence(each), each.cursor];
      expect(told(readLink(writeLink(timeline, 'wca')).value.timeline)).toEqual(told(timeline));
    };
    fc.assert(fc.property(anyMoves, anyMoves, anyMoves, comment, anyMoves, fc.nat(60), check));
  });
});

describe('the saved game', () => {
  const sample = cases('game-1.json');

  test('of version 1 opens whole', () => {
    const history = readHistory(sample);
    expect(facelets(history.current.cube)).toBe(faceletsAfter('x y F2 D Rw U2'));
    expect(history.timelines.map((timeline) => timeline.attempt().count)).toEqual([1, 3]);
    expect(saveHistory(history, 0)).toEqual(sample);
  });

  test.each([{ moves: 'K' }, { flags: '1' }, { cursor: 9 }, { origin: 'U' }])(
    'is refused with %j',
    (damage) => {
      expect(() =>
        readHistory({ ...sample, index: 0, timelines: [{ ...sample.timelines[0], ...damage }] }),
      ).toThrow();
    },
  );

  test('never grows past what can be read back', () => {
    const { play, session, events } = testGame();
    expect([play('(R2 U2)250000'), play('F')]).toEqual([true, false]);
    expect(events.at(-1).type).toBe('full');
    expect(readHistory(saveHistory(session.history, 0)).current.cursor).toBe(500_000);
  });
});
