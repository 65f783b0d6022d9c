import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'dist/node/cli.js');

export const scratch = mkdtempSync(join(tmpdir(), 'cubist-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const ENV = { ...process.env, LC_ALL: 'C.UTF-8', CUBIST_CACHE: join(scratch, 'tables') };

/** Runs the built command. */
export function cubist(words, input = '', env = {}) {
  const options = { input, env: { ...ENV, ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { stdout, stderr, status } = spawnSync(process.execPath, [CLI, ...words], options);
  return { stdout, stderr, status };
}

export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** The same text as people's tools save it. */
export const SAVED_AS = {
  'UTF-8': (text) => text,
  'UTF-8 with a mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16 BE with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
};
