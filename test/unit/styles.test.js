import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PANEL = new URL('../../src/panel/', import.meta.url);

test('no stylesheet names a class or an animation of another’s', () => {
  const sheets = readdirSync(PANEL, { recursive: true }).filter((name) => name.endsWith('.css'));
  const names = sheets.flatMap((sheet) => {
    const selectors = readFileSync(new URL(sheet, PANEL), 'utf8')
      .replace(/\/\*[^]*?\*\//g, '')
      .match(/[^{};]+(?={)/g);
    return [...new Set(selectors.join().match(/(?<!\d)\.[a-z][\w-]*|@keyframes \S+/g))];
  });
  expect(names).toContain('.button');
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
