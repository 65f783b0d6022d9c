import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { apply, facelets, SOLVED } from '../../src/cube/cube.ts';
import { movesOf } from '../../src/notation/parse.ts';

fc.configureGlobal({ seed: 20261225 });

export const casePath = (name) => new URL(`../cases/${name}`, import.meta.url).pathname;
export const cases = (name) => JSON.parse(readFileSync(casePath(name), 'utf8'));
export const cubeAfter = (text) => apply(SOLVED, movesOf(text));
export const faceletsAfter = (text) => facelets(cubeAfter(text));

const NAMES = 'U R F D L B Uw Rw Fw Dw Lw Bw u r f d l b M E S x y z 2R 2U 2F'.split(' ');
const anyMove = fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom('', "'", '2', "2'", '3'));
export const anyMoves = fc
  .array(anyMove, { maxLength: 30, size: 'max' })
  .map((moves) => moves.map((move) => move.join('')).join(' '));
