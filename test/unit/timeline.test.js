import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldsOf } from '../../src/timeline/link.ts';
import { fragmentOf, readLink } from '../../src/app/link.ts';
import { facelets } from '../../src/cube/cube.ts';
import { format, formatSequence } from '../../src/notation/format.ts';
import { movesOf, parse } from '../../src/notation/parse.ts';
import { formatElapsed } from '../../src/timeline/clock.ts';
import { newHistory, seekTo, undone, withTurns } from '../../src/timeline/history.ts';
import { poseAt } from '../../src/timeline/pose.ts';
import { sequenceOf } from '../../src/timeline/recording.ts';
import { readHistory, saveHistory } from '../../src/timeline/saved.ts';
import { momentOf, newTimeline, turned, withCursor } from '../../src/timeline/timeline.ts';
import { anyMoves, cases, cubeAfter } from '../support/cubes.js';
import { oracleFacelets } from '../support/oracle.js';

const typed = (text, at = 0) => ({ ...parse(text).value, source: 'line', at });
const cubeOf = (timeline) => facelets(momentOf(timeline).cube);
const told = (timeline) => [
  cubeOf(timeline),
  format(timeline.recording.setup),
  formatSequence(sequenceOf(timeline.recording)),
  timeline.cursor,
];

test('the pose at any moment is that of the moves before it', () => {
  const check = (text, share) => {
    const moves = movesOf(`(${text})4`);
    const index = Math.floor(share * moves.length);
    const { recording } = turned(newTimeline(), typed(`(${text})4`));
    expect(facelets(poseAt(recording, index).cube)).toBe(oracleFacelets(format(moves.slice(0, index))));
  };
  fc.assert(fc.property(anyMoves, fc.double({ min: 0, max: 1, noNaN: true }), check));
  expect(poseAt(turned(newTimeline(), typed('R U2')).recording, 1.25).partMove).toMatchObject({
    axis: 1,
    turns: 0.5,
  });
});

test('a move leaves the recording as it was, and shares its full blocks', () => {
  const before = turned(newTimeline(), typed('(R U)50000'));
  const after = turned(before, typed('F'));
  expect([before.recording.length, after.recording.length]).toEqual([100_000, 100_001]);
  expect(after.recording.fullBlocks).toBe(before.recording.fullBlocks);
});

test('elapsed time', () => expect([31_999, 3_600_000].map(formatElapsed)).toEqual(['00:31', '60:00']));

describe('links', () => {
  test.each([
    ['?setup=R_U-&alg=F2-_M', "R U' F2 M"],
    ['?setup-alg=R+U%27&alg=2-2Rw+F', "R U' M' F"],
    ['#alg=2-2Rw', "M'"],
    ['?alg=R#alg=U', 'U'],
    ['?alg=R_U&type=alg', ''],
    ['?alg=R_U_F&at=1', 'R'],
    ['?puzzle=3x3&scramble=R_U-&time=5.58&alg=F', "R U' F"],
    ['?puzzle=3&scramble=R_U-', "R U'"],
    ['?experimental-setup-alg=R+U&alg=F&scheme=boy', 'R U F'],
    ['?experimental-setup-alg=D&experimental-setup-anchor=end&alg=R+U&at=0', "D U' R'"],
    [`#state=${oracleFacelets('x R').toLowerCase()}&alg=U`, 'x R U'],
  ])('%s shows "%s"', (address, moves) => {
    expect(cubeOf(readLink(`https://example.org/${address}`).value.timeline)).toBe(oracleFacelets(moves));
  });

  test.each([
    ['?alg=K', 'notation'],
    ['?state=UUU', 'cube'],
    ['?alg=R&puzzle=4x4x4', 'value'],
    ['?scheme=toString', 'value'],
    ['?screen=learn&method=roux', 'value'],
    ['?x=1', 'empty'],
  ])('%s is refused', (address, kind) => expect(readLink(address).error.kind).toBe(kind));

  test('carry any timeline there and back', () => {
    const comment = fc.string({ unit: fc.constantFrom(...Array.from("a-_' &#%+=한"), '&#45;', '*/') });
    const check = (origin, setup, before, label, after, at) => {
      const start = newTimeline({ origin: cubeAfter(origin), setup: movesOf(setup) });
      const timeline = withCursor(turned(start, typed(`${before} // ${label}\n${after}`)), at);
      expect(told(readLink(fragmentOf(fieldsOf(timeline, 'wca'), 'play')).value.timeline)).toEqual(
        told(timeline),
      );
    };
    fc.assert(fc.property(anyMoves, anyMoves, anyMoves, comment, anyMoves, fc.nat(60), check));
  });
});

describe('the saved game', () => {
  const sample = cases('game-1.json');

  test('of version 1 opens whole', () => {
    const { past, present } = readHistory(sample);
    expect(cubeOf(present)).toBe(oracleFacelets('x y F2 D Rw U2'));
    expect([...past, present].map((entry) => momentOf(entry).attempt)).toMatchObject([
      { count: 1, ms: 900 },
      { count: 3, ms: 31_000 },
    ]);
  });

  test.each([{ moves: 'K' }, { flags: '1' }, { flags: '999' }, { cursor: 9 }, { origin: 'U' }])(
    'is refused with %j',
    (damage) => {
      expect(() =>
        readHistory({ ...sample, index: 0, timelines: [{ ...sample.timelines[0], ...damage }] }),
      ).toThrow();
    },
  );

  test('keeps every branch, with its times and counts', () => {
    const everyStepBack = (history) => {
      const { present, past } = history;
      const here = [...told(present), momentOf(present).attempt];
      return past.length > 0 || present.cursor > 0
        ? [here, ...everyStepBack(undone(history, 0).history)]
        : [here];
    };
    const check = (edits) => {
      const history = edits.reduce(
        (made, [text, index], at) =>
          withTurns(seekTo(made, index).history, typed(`${text} R // ${at}`, 700 * at)),
        newHistory(),
      );
      expect(everyStepBack(readHistory(JSON.parse(JSON.stringify(saveHistory(history, 0)))))).toEqual(
        everyStepBack(history),
      );
    };
    fc.assert(fc.property(fc.array(fc.tuple(anyMoves, fc.nat(80)), { maxLength: 6 }), check), {
      numRuns: 40,
    });
  });

  test('writes the moves that branches share only once', () => {
    const long = withTurns(newHistory(), typed('(R U)5000'));
    const branched = withTurns(seekTo(long, 9999).history, typed('F'));
    expect(saveHistory(branched, 0).timelines[1].moves).toBe('F');
  });
});
