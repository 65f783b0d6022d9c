import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { list, number, plural } from '../../src/text/en/grammar.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { translatable } from '../../src/text/translatable.ts';

const english = import.meta.glob(['../../src/text/en/*.ts', '!**/grammar.ts'], { eager: true });
const tables = Object.values(english).flatMap((file) => Object.entries(file));

/** Every message's path. The type checker does not count the items of a list. */
function pathsIn(messages, path = '') {
  if (typeof messages !== 'object') return [path];
  return Object.entries(messages).flatMap(([key, value]) => pathsIn(value, `${path}/${key}`));
}

test('every language has a folder, and every folder is a language', () => {
  const folders = readdirSync('src/text', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(new Set(folders.map(({ name }) => name))).toEqual(new Set(LANGUAGES));
});

test.each(tables)('%s has the same messages in every language', (name, table) => {
  expect(table.name).toBe(name);
  for (const language of LANGUAGES)
    expect(new Set(pathsIn(table[language]))).toEqual(new Set(pathsIn(table.en)));
});

test('a table that is not loaded says so', () => {
  expect(() => translatable('NEW_TEXT', { hello: 'Hello' }).ko).toThrow('NEW_TEXT is not loaded');
});

test('English numbers, plurals and lists', () => {
  expect(number(1_000_000)).toBe('1,000,000');
  expect([0, 1, 1001].map((count) => plural(count, 'move'))).toEqual(['0 moves', '1 move', '1,001 moves']);
  expect([list(['red']), list(['red', 'white', 'blue'])]).toEqual(['red', 'red, white and blue']);
});
