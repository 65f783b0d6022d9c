// Baekjoon 5373 answered with cubing.js.
import { readFileSync } from 'node:fs';
import { oracleFacelets } from '../../support/oracle.js';

const cases = readFileSync(0, 'utf8')
  .split('\n')
  .filter((line) => /[+-]/.test(line));
for (const line of cases) {
  const top = oracleFacelets(line.replaceAll('+', '').replaceAll('-', "'")).slice(0, 9);
  process.stdout.write(top.replace(/./g, (face) => 'wbrygo'['URFDLB'.indexOf(face)]).replace(/.../g, '$&\n'));
}
