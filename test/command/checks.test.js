// A check that passes everything looks just like one that works, so each is shown code that it must refuse.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, scratch, scratchFile } from '../support/command.js';

const COPIED = [
  'src',
  'test/pure',
  'package.json',
  'oxlint.config.js',
  'tsconfig.json',
  'tsconfig.pure.json',
];

const REFUSED = [
  ['practice', 'export const database = indexedDB;', "Cannot find name 'indexedDB'"],
  ['practice', "export const bytes = Buffer.from('');", "Cannot find name 'Buffer'"],
  ['timeline', 'export const year = new Date().getFullYear();', "is of type 'unknown'"],
  ['timeline', 'export const now = Date.now();', 'no-restricted-properties'],
  ['app', 'export const chance = Math.random();', 'no-restricted-properties'],
  ['cube', "export { parse } from '../notation/parse.ts';", 'no-restricted-imports'],
  ['solve/two-phase', "export const later = import('../../learn/cfop.ts');", 'no-restricted-imports'],
  ['cli', "export * from '../browser/storage.ts';", 'no-restricted-imports'],
  ['panel', "export { Vector3 } from 'three';", 'no-restricted-imports'],
  ['browser', "export { signal } from '@preact/signals';", 'no-restricted-imports'],
  ['scene', "export { readFile } from 'node:fs';", 'no-restricted-imports'],
  ['cube', 'export const sign = (n: number): number => (n > 0 ? 1 : n < 0 ? -1 : 0);', 'no-nested-ternary'],
];

const ALLOWED = [
  ['scene', "export { Vector3 } from 'three';"],
  ['app', "export { signal } from '@preact/signals-core';"],
  ['notation', "export { SOLVED } from '../cube/cube.ts';"],
  ['app', "export const query = new URLSearchParams('a=1').get('a');"],
  ['practice', 'export const year = new Date(0).getFullYear();'],
];

const SAMPLES = [...REFUSED, ...ALLOWED];
const pathOf = (sample) => `src/${sample[0]}/sample-${SAMPLES.indexOf(sample)}.ts`;

let findings;

function run(tool, ...words) {
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin', tool), words, {
    cwd: scratch,
    encoding: 'utf8',
  });
  return stdout.split('\n');
}

function findingsIn(sample) {
  return findings.filter((line) => line.startsWith(pathOf(sample))).join('\n');
}

beforeAll(() => {
  for (const path of COPIED) cpSync(join(ROOT, path), join(scratch, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(scratch, 'node_modules'));
  for (const sample of SAMPLES) {
    mkdirSync(dirname(join(scratch, pathOf(sample))), { recursive: true });
    scratchFile(pathOf(sample), sample[1]);
  }
  findings = [
    ...run('tsc', '--project', 'tsconfig.pure.json', '--pretty', 'false'),
    ...run('oxlint', '--config', 'oxlint.config.js', '--format', 'unix', 'src'),
  ];
}, 60_000);

test.for(REFUSED)('%s/ may not have: %s', (sample) => expect(findingsIn(sample)).toContain(sample[2]));

test.for(ALLOWED)('%s/ may have: %s', (sample) => expect(findingsIn(sample)).toBe(''));
