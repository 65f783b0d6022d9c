import { goalOf } from '../../cube/goal.ts';
import { CROSS, PAIRS, TWO_LAYERS } from '../goals.ts';
import type { AlgorithmSet } from '../types.ts';

/** The 41 cases of a pair for the front-right slot in the usual order, without the turn of the top that lines each up. */
const ALGORITHMS = {
  basic: ["R U' R'", "F' U F", "F' U' F", "R U R'"],
  sideways: [
    "R U R' U2 R U' R'",
    "F' U' F U2 F' U F",
    "R U2 R' U2 R U' R'",
    "F' U2 F U2 F' U F",
    "R U' R' U F' U' F",
    "R U R' U R U R'",
    "R U2 R' U F' U' F",
    "F' U2 F U' R U R'",
    "F' U F U' F' U' F",
    "R U' R' U R U R'",
    "F' U F U2 R U R'",
    "R U' R' U2 F' U' F",
  ],
  upwards: [
    "R U2 R' U' R U R'",
    "F' U2 F U F' U' F",
    "R U2 R' U R U' R'",
    "F' U2 F U' F' U F",
    "R U' R' U2 R U R'",
    "F' U F U2 F' U' F",
    "R2 U2 R' U' R U' R2",
    "F U R U' R' F' R U' R'",
  ],
  'corner-in': [
    "R' F R F' R U R'",
    "R U' R' F R' F' R",
    "R U' R' U R U' R'",
    "F' U F U' F' U F",
    "F' U' F U F' U' F",
    "R U R' U' R U R'",
  ],
  'edge-in': [
    "R' F R F' R U' R'",
    'R2 U R2 U R2 U2 R2',
    "R U' R' U2 R U' R'",
    "R U R' U2 R U R'",
    "R U R' U F' U' F",
    "F' U' F U' R U R'",
  ],
  'both-in': [
    "R2 U2 F R2 F' U2 R' U R'",
    "R U' R' U' R U R' U2 R U' R'",
    "R U' R' U R U2 R' U R U' R'",
    "r U' r' U2 r U r' R U R'",
    "R U' R' r U' r' U2 r U r'",
  ],
};

const GROUPS = Object.keys(ALGORITHMS) as (keyof typeof ALGORITHMS)[];

export const F2L = {
  from: goalOf({ solved: PAIRS.slice(1).flat() }, CROSS),
  to: TWO_LAYERS,
  intuitive: true,
  cases: GROUPS.flatMap((group) => ALGORITHMS[group].map((algorithm) => ({ group, algorithm }))).map(
    ({ group, algorithm }, at) => ({ id: `F2L ${at + 1}`, group, algorithms: [algorithm] }),
  ),
} satisfies AlgorithmSet;
