import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, facelets, SOLVED } from '../../src/cube/cube.ts';
import { locate } from '../../src/notation/errors.ts';
import { format } from '../../src/notation/format.ts';
import { parse } from '../../src/notation/parse.ts';
import { cases, faceletsAfter } from '../support/cubes.js';

test.each([...cases('notation.json'), ...cases('notation-more.json')])(
  'reads $text',
  ({ text, dialect, means, facelets: expected }) => {
    expect(facelets(apply(SOLVED, parse(text, { dialect }).value.moves))).toBe(expected);
    expect(faceletsAfter(means)).toBe(expected);
  },
);

const CODES = {
  'a suffix with no move': 'stray-suffix',
  'two primes': 'two-primes',
  'not a move': 'not-a-move',
  'not a move, and shown as text': 'not-a-move',
  'the bracket is never closed': 'unclosed-bracket',
  'the bracket was never opened': 'unopened-bracket',
  'a commutator has two parts': 'commutator-parts',
  'a sign must end its move': 'loose-sign',
  'a count goes after its group': 'count-before-group',
  'moves on the inverse are not supported': 'inverse-moves',
  'a move for a bigger cube': 'bigger-cube',
  'the keyboard is in Korean mode': 'korean-keyboard',
  'over 1,000,000 quarter turns': 'too-many-turns',
};

test.each(cases('notation-refused.json'))('refuses $text', ({ text, column, cause }) => {
  const { error } = parse(text);
  expect(error.code).toBe(CODES[cause]);
  expect(locate(text, error).column).toBe(column ?? 1);
});

test.each([
  ['(R) x 2R', "R x M'"],
  ["(R U)'x2", "U' R' U' R'"],
  ['(R) x23', Array(23).fill('R').join(' ')],
  ['3R 2-3Rw 1-2Lw 3r 1Rw', "L' Lw' Lw x R"],
  ['R2R', 'R2 R'],
  ['R2⁻¹', "R2'"],
  ["[R, U]'", "U R U' R'"],
  ['[R: U: F]', "R U F U' R'"],
  ['[(R, U): F]', "R U F U' R'"],
  ['(R U)0 F', 'F'],
  ['R # note\rU', 'R U'],
  ["[ r' ]2", "x' x'"],
])('%s means %s', (text, means) => expect(format(parse(text).value.moves)).toBe(means));

test.each([
  ['(R U]', 'wrong-bracket', 1, 5],
  ['R /* U', 'unclosed-comment', 1, 3],
  ['R\r\nU:', 'stray-colon', 2, 2],
  ['/*😀*/ 😀', 'not-a-move', 1, 7],
  ['3-2Rw', 'bad-layers', 1, 1],
  ['0R', 'bad-layers', 1, 1],
  ["R'2'", 'two-primes', 1, 4],
  ['(R) 3', 'stray-suffix', 1, 5],
  ['3x(R U)', 'count-before-group', 1, 1],
  ['R Q', 'not-a-move', 1, 3],
  ['R\0', 'not-a-move', 1, 2],
])('%j is %s at %i:%i', (text, code, line, column) => {
  const { error } = parse(text);
  expect({ code: error.code, ...locate(text, error) }).toMatchObject({ code, line, column });
});

test('moves keep their spans and comments their places', () => {
  const text = 'Ｒ２ // cross\n(U’ /* twice */ F)2';
  const { moves, labels } = parse(text).value;
  expect(moves.map(({ start, end }) => text.slice(start, end))).toEqual(['Ｒ２', 'U’', 'F', 'U’', 'F']);
  expect(labels).toEqual([
    { index: 1, text: 'cross' },
    { index: 2, text: 'twice' },
  ]);
});

test('each limit is allowed, and refused just past it', () => {
  const nested = (depth) => `${'('.repeat(depth)}R${')'.repeat(depth)}`;
  expect(parse(nested(64)).ok).toBe(true);
  expect(parse(nested(65)).error.code).toBe('too-deep');
  expect(parse('(R U)500000').value.moves).toHaveLength(1_000_000);
  expect(parse('(R U)500000 F').error.code).toBe('too-many-turns');
  expect(parse(' '.repeat(8 * 2 ** 20)).ok).toBe(true);
  expect(parse(' '.repeat(8 * 2 ** 20 + 1)).error.code).toBe('too-large');
  expect(parse('\u3000'.repeat(3 * 2 ** 20)).error.code).toBe('too-large');
});

test.each([
  ['empty repeats', '((()999999999)999999999)999999999 (R0)999999999'],
  ['empty commutators', `${'['.repeat(60)}${',]'.repeat(60)}`],
  ['repeats of none', '((R)999999)0 '.repeat(20_000)],
])('%s expand to nothing', (_, text) => expect(parse(text).value.moves).toEqual([]));

test('no text makes the parser throw, and every error is inside the text', () => {
  const pieces = fc.constantFrom(
    ...Array.from("RUrwMSxq'i²⁻¹0129+-*^()[]{},:./# \n"),
    '//',
    '/*',
    '*/',
    '99999',
  );
  const texts = fc.oneof(fc.string({ unit: pieces, maxLength: 24 }), fc.string({ unit: 'binary' }));
  const inside = (text, commands, dialect) => {
    const { ok, error } = parse(text, { commands, dialect });
    return ok || (error.start < error.end && error.end <= text.length);
  };
  fc.assert(fc.property(texts, fc.boolean(), fc.constantFrom('standard', 'classic'), inside), {
    numRuns: 20_000,
  });
});
