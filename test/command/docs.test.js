// The manual's examples are run as they are written.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { CLI, ENV, ROOT, scratch, scratchFile } from '../support/command.js';

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const manual = readdirSync(join(ROOT, 'docs')).map(page).join('\n');
const blocks = (kind, text) =>
  Array.from(text.matchAll(new RegExp(`^\`\`\`${kind}\\n([^]*?)^\`\`\``, 'gm')), (found) => found[1]);
const shell = (line) => spawnSync('sh', ['-c', line], { cwd: scratch, env: ENV, encoding: 'utf8' });

const sessions = blocks('console', manual).flatMap((block) => block.split(/^\$ /m).slice(1));
test.each(sessions.map((session) => session.split(/\n([^]*)/)))('$ %s', (line, output) => {
  expect(shell(`exec 2>&1; cubist() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`).stdout).toBe(output);
});

const examples = blocks('js', page('library.md'));
test.each(examples.map((code, index) => [index + 1, code]))('library example %i', (index, code) => {
  const built = (_, part = 'index') => `'${pathToFileURL(join(ROOT, `dist/node/${part}.js`)).href}'`;
  const file = scratchFile(`example-${index}.mjs`, code.replace(/'cubist(?:\/(node))?'/g, built));
  const printed = Array.from(code.matchAll(/\/\/ → (.*)/g), (found) => `${found[1]}\n`).join('');
  expect(shell(`"${process.execPath}" "${file}" 2>&1`).stdout).toBe(printed);
});

const rows = Array.from(page('notation.md').matchAll(/^\| \w[^|]+\| `([^`]+)` \| `([^`]+)` \|$/gm), (row) =>
  row.slice(1),
);
test.each(rows)('%s means %s', (written, means) => expect(format(movesOf(written))).toBe(means));

test('the manual has examples of each kind for the tests above to run', () => {
  for (const found of [sessions, examples, rows]) expect(found).not.toEqual([]);
});
