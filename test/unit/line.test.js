import { expect, test } from 'vitest';
import { format } from '../../src/notation/format.ts';
import { readLine } from '../../src/notation/line.ts';
import { languageOf } from '../../src/text/language.ts';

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

test('locales', () => {
  expect([['ko_KR.UTF-8'], ['fr', 'ko-KR'], ['kok'], []].map(languageOf)).toEqual(['ko', 'ko', 'en', 'en']);
});
