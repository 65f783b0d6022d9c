// `npm run bench` runs every benchmark; `npm run bench -- notation judge` runs those named.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { findChromium } from '../support/chromium.js';

const NAMES = [
  'notation',
  'judge',
  'solver',
  'find',
  'methods',
  'review',
  'scan',
  'scene',
  'player',
  'keys',
  'history',
];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : NAMES;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const versionOf = (name) =>
  JSON.parse(readFileSync(new URL(`../../node_modules/${name}/package.json`, import.meta.url), 'utf8'))
    .version;
console.log(['cubing', 'min2phase.js'].map((name) => `${name} ${versionOf(name)}`).join(', '));
console.log(execFileSync(findChromium(), ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim());
for (const name of wanted) {
  if (!NAMES.includes(name))
    throw new Error(`There is no benchmark ${name}. There are: ${NAMES.join(', ')}.`);
  console.log(`\n${name}`);
  await import(`./${name}.js`);
}
