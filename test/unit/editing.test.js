import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analysisOf, startOf } from '../../src/app/services/analyse.ts';
import { halfTurns } from '../../src/cube/metrics.ts';
import { PATTERNS } from '../../src/learn/patterns.ts';
import { readDraft, splitSetupText } from '../../src/notation/editing/draft.ts';
import {
  expandText,
  invertText,
  mirrorText,
  print,
  simplifyText,
} from '../../src/notation/editing/rewrite.ts';
import { format } from '../../src/notation/format.ts';
import { splitSetup, movesOf, parse, readSyntax } from '../../src/notation/parse.ts';
import { faceletsAfter } from '../support/cubes.js';
import { oracleFacelets, oracleSolves } from '../support/oracle.js';

const syntaxOf = (text) => readSyntax(text).value;

// Each piece of text comes with what it means in cubing.js's own notation.
const piece = (text, means = text) => ({ text, means });
const joined = (pieces, between) =>
  piece(pieces.map(({ text }) => text).join(between), pieces.map(({ means }) => means).join(' '));
const move = fc
  .tuple(
    fc.constantFrom(...'U R F D L B Rw Uw f l M E S x y z 2R'.split(' ')),
    fc.constantFrom('', "'", '2', "2'"),
  )
  .map((parts) => piece(parts.join('')));
const comment = fc.nat(999).map((number) => `note ${number} (R: U]`);
const { item } = fc.letrec((tie) => ({
  run: fc.array(tie('item'), { minLength: 1, maxLength: 3 }).map((items) => joined(items, ' ')),
  item: fc.oneof(
    { maxDepth: 3 },
    { weight: 6, arbitrary: move },
    fc.tuple(move, comment).map(([{ text }, words]) => piece(`${text} /* ${words} */`, text)),
    fc
      .tuple(tie('run'), fc.constantFrom('', "'", '2', "3'"))
      .map(([a, times]) => piece(`(${a.text})${times}`, `(${a.means})${times}`)),
    fc
      .tuple(tie('run'), comment, tie('run'))
      .map(([a, words, b]) => piece(`{${a.text} // ${words}\n${b.text}}`, `${a.means} ${b.means}`)),
    fc
      .tuple(tie('run'), fc.constantFrom(',', ':'), tie('run'))
      .map(([a, sign, b]) => piece(`[ ${a.text}${sign} ${b.text}]`, `[${a.means}${sign} ${b.means}]`)),
    fc
      .tuple(move, move, move)
      .map(([a, b, c]) => piece(`[${a.text}: ${b.text}, ${c.text}]`, `[${a.text}: [${b.text}, ${c.text}]]`)),
    fc
      .tuple(move, move)
      .map(([{ text: a }, { text: b }]) => piece(`[${a}/ ${b}]`, `${a} ${b} ${a} ${a} (${b})' ${a}`)),
  ),
}));
const run = fc.array(item, { minLength: 1, maxLength: 4 }).map((items) => joined(items, '  '));
const line = fc.oneof(
  run,
  fc.tuple(run, comment).map(([a, words]) => piece(`${a.text} // ${words}`, a.means)),
  comment.map((words) => piece(`# ${words}`, '')),
  fc.tuple(run, run).map(([a, b]) => piece(`${a.text}: ${b.text}`, `[${a.means}: ${b.means}]`)),
);
const texts = fc.array(line, { minLength: 1, maxLength: 4 }).map((lines) => joined(lines, '\n'));
const holds = (check) => fc.assert(fc.property(texts, check), { numRuns: 200 });
const commentsIn = (text) => (text.match(/note \d+/g) ?? []).sort((a, b) => a.localeCompare(b));
const plain = (text) => format(movesOf(text));

describe('rewriting, against cubing.js', () => {
  test('a text means what it should, and survives parsing and printing', () =>
    holds(({ text, means }) => {
      expect(faceletsAfter(text)).toBe(oracleFacelets(means));
      expect(print(syntaxOf(text), ({ start, end }) => text.slice(start, end))).toBe(text);
    }));

  test('the inverse takes it back', () =>
    holds(({ text, means }) => {
      const inverse = invertText(syntaxOf(text));
      expect(oracleFacelets(`${means} ${plain(inverse)}`)).toBe(oracleFacelets(''));
      expect(commentsIn(inverse)).toEqual(commentsIn(text));
    }));

  test('the mirror makes the cube that a looking glass shows', () =>
    holds(({ text, means }) => {
      const faces = oracleFacelets(means)
        .replace(/[RL]/g, (face) => (face === 'R' ? 'L' : 'R'))
        .match(/.{9}/g);
      const image = [0, 4, 2, 3, 1, 5].map((face) => faces[face].replace(/(.)(.)(.)/g, '$3$2$1')).join('');
      const mirror = mirrorText(syntaxOf(text));
      expect(oracleFacelets(plain(mirror))).toBe(image);
      expect(commentsIn(mirror)).toEqual(commentsIn(text));
    }));

  test.each([expandText, simplifyText])('%o makes the same cube without brackets', (rewrite) =>
    holds(({ text, means }) => {
      const flat = rewrite(syntaxOf(text));
      expect(oracleFacelets(plain(flat))).toBe(oracleFacelets(means));
      expect(syntaxOf(flat).run.items.some((each) => each.parts)).toBe(false);
      expect(halfTurns(movesOf(flat))).toBeLessThanOrEqual(halfTurns(movesOf(text)));
      expect(commentsIn(flat)).toEqual(commentsIn(text));
    }),
  );

  test.each([
    [
      invertText,
      "// pair\nr U (R' U2)2 // one\nF: [R, U] // two",
      "F: [U, R] // two\n// pair\n(U2 R)2 U' r' // one",
    ],
    [mirrorText, '(r U’ M)  x // Right', "(l' U M)  x // Right"],
    [simplifyText, "R U // a\nU R R' // b", 'R U2 // a\n// b'],
    [expandText, '[R: U]2 // twice', "R U R' R U R' // twice"],
  ])('%o of %j', (rewrite, text, expected) => expect(rewrite(syntaxOf(text))).toBe(expected));
});

describe('text that is being written', () => {
  test.each([
    ['R U K F', 'R U F', ['K']],
    ['R hello (U F', 'R U F', ['hello', '(']],
    ['[R, U] 2 /* F', "R U R' U'", ['2', '/*']],
    ['R K// F', 'R', ['K']],
    ['F2L: R', 'F2 L R', [':']],
  ])('%j plays %s', (text, moves, faults) => {
    const { syntax, errors } = readDraft(text, 'standard');
    expect([plain(syntax.text), errors.map(({ start, end }) => text.slice(start, end))]).toEqual([
      moves,
      faults,
    ]);
  });

  test('any text can be read', () => {
    const junk = fc.string({ unit: fc.constantFrom(..."RUx2'()[]:,/*# \nK9"), maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(junk, (text) => parse(readDraft(text, 'standard').syntax.text).ok),
      { numRuns: 300 },
    );
  });

  test.each([
    ['Scramble: R U\nF\nSolution: D // cross', 'R U F', 'D'],
    ['setup: R U\nD // cross', 'R U', 'D'],
    ['SOLVE\nD // cross\n\nScramble\nR U', 'R U', 'D'],
    ['R U // Scramble\nD // cross', 'R U', 'D'],
    ['// scramble\nR U\nD // cross', 'R U', 'D'],
    ['R U // setup\nD // cross', '', 'R U D'],
  ])('%j has the scramble %j', (text, scramble, solution) => {
    const { setup, moves, labels } = splitSetup(parse(text).value);
    const parts = splitSetupText(syntaxOf(text));
    expect([format(setup), format(moves), labels.at(-1)]).toEqual([
      scramble,
      solution,
      { index: moves.length, text: 'cross' },
    ]);
    expect([plain(parts.setup), plain(parts.alg)]).toEqual([scramble, solution]);
  });
});

describe('analysis', () => {
  const analyse = (text, scramble = '') => analysisOf(movesOf(text), startOf(movesOf(scramble)));

  test.each([
    ['R U', { order: 105, htm: 2, case: null }],
    ["R U R' U'", { order: 6, inverse: "U R U' R'", mirror: "L' U' L U" }],
    ["R U2 D' B D'", { order: 1260, qtm: 6 }],
    ['R y', { order: 1260, htm: 1, etm: 2, rotation: 'y' }],
    ["M2 U M2 U2 M2 U M2 x'", { htm: 11, qtm: 20, stm: 7, etm: 8, case: 'PLL H' }],
    ["R U R' U R U2 R'", { case: 'OLL 27' }],
    ["y R U R' U' R' F R2 U' R' U' R U R' F' U", { case: 'PLL T' }],
    ['U', { order: 4, case: null }],
    ["M' U2 M' U2", { rotation: 'x2', cycles: { length: 9 }, moved: { rotation: '' }, unsolved: null }],
    ["x R' U R' D2 R U' R' D2 R2", { moved: { rotation: 'x', cycles: { length: 1 } } }],
    ['Rw', { rotation: 'x', moved: { rotation: '' } }],
    ['Rw2 M2', { simplified: 'R2' }],
    ['', { order: 1, cycles: [], stages: [] }],
    ["[R U R', D]", { cycles: [{ pieces: ['UFR', 'RDF', 'FDL'], turn: null }] }],
    [
      "(M' U)4",
      { order: 2, cycles: ['UL', 'UB', 'DF', 'DB'].map((edge) => ({ pieces: [edge], turn: 'flipped' })) },
    ],
  ])('of %j', (text, expected) => expect(analyse(text)).toMatchObject(expected));

  test('a twist is named as the corner is seen', () => {
    // The top's colour ends on the right side, which is the next one clockwise.
    const twist = "(R' D' R D)4 U (R' D' R D)2 U'";
    const side = oracleFacelets(twist)[9] === 'U' ? 'clockwise' : 'anticlockwise';
    expect(analyse(twist).cycles[0]).toEqual({ pieces: ['UFR'], turn: side });
  });

  test('so many repeats as its order solve the cube, and half as many do not', () =>
    fc.assert(
      fc.property(run, ({ text, means }) => {
        const { order } = analyse(text);
        expect(oracleFacelets(`(${means})${order}`)).toBe(oracleFacelets(''));
        if (order % 2 === 0) expect(oracleFacelets(`(${means})${order / 2}`)).not.toBe(oracleFacelets(''));
      }),
      { numRuns: 40 },
    ));

  test('a reconstruction is told in its stages', () => {
    expect(analyse("D' F' U' R'", 'R U F D').stages).toEqual([]);
    const stages = ['F2', "R U R'", "R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"];
    expect(analyse(stages.join(' '), `(${stages.join(' ')})'`).stages).toMatchObject(
      stages.map((moves, at) => ({ moves, case: [null, null, 'OLL 27', 'PLL T'][at] })),
    );
  });

  test('the gallery has two dozen different patterns, and the plainest are what they are called', () => {
    const cubes = Object.values(PATTERNS).map((moves) => oracleFacelets(moves));
    expect([new Set(cubes).size, Object.values(PATTERNS).some(oracleSolves)]).toEqual([24, false]);
    expect(oracleFacelets(PATTERNS.checkerboard)).toMatch(/^((.)(?!\2)(.)(\2\3){3}\2){6}$/);
    expect(oracleFacelets(PATTERNS['six-spots'])).toMatch(/^((.)\2{3}(?!\2).\2{4}){6}$/);
    expect(oracleFacelets(PATTERNS.crosses)).toMatch(/^((.)(?!\2)(.)\2\3{3}\2\3\2){6}$/);
  });
});
