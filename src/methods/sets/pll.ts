import { SOLVED_CUBE, TOP_FACE } from '../goals.ts';
import type { AlgorithmSet } from '../types.ts';

/** Each with what it swaps: only edges, only corners, or both with the corners adjacent or diagonal. */
const ALGORITHMS = {
  Aa: ['corners-only', "x R' U R' D2 R U' R' D2 R2 x'"],
  Ab: ['corners-only', "x R2 D2 R U R' D2 R U' R x'"],
  E: ['corners-only', "x' R U' R' D R U R' D' R U R' D R U' R' D' x"],
  F: ['adjacent', "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"],
  Ga: ['adjacent', "R2 U R' U R' U' R U' R2 U' D R' U R D'"],
  Gb: ['adjacent', "R' U' R U D' R2 U R' U R U' R U' R2 D"],
  Gc: ['adjacent', "R2 U' R U' R U R' U R2 U D' R U' R' D"],
  Gd: ['adjacent', "R U R' U' D R2 U' R U' R' U R' U R2 D'"],
  H: ['edges-only', 'M2 U M2 U2 M2 U M2'],
  Ja: ['adjacent', "R' U L' U2 R U' R' U2 R L"],
  Jb: ['adjacent', "R U R' F' R U R' U' R' F R2 U' R'"],
  Na: ['diagonal', "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"],
  Nb: ['diagonal', "R' U R U' R' F' U' F R U R' F R' F' R U' R"],
  Ra: ['adjacent', "R U' R' U' R U R D R' U' R D' R' U2 R'"],
  Rb: ['adjacent', "R' U2 R U2 R' F R U R' U' R' F' R2"],
  T: ['adjacent', "R U R' U' R' F R2 U' R' U' R U R' F'"],
  Ua: ['edges-only', "R U' R U R U R U' R' U' R2"],
  Ub: ['edges-only', "R2 U R U R' U' R' U' R' U R'"],
  V: ['diagonal', "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"],
  Y: ['diagonal', "F R U' R' U' R U R' F' R U R' U' R' F R F'"],
  Z: ['edges-only', "M' U M2 U M2 U M' U2 M2"],
} as const;

export const PLL = {
  from: TOP_FACE,
  to: SOLVED_CUBE,
  cases: Object.entries(ALGORITHMS).map(([letter, [group, algorithm]]) => ({
    id: `PLL ${letter}`,
    name: `${letter}-perm`,
    group,
    algorithms: [algorithm],
  })),
} satisfies AlgorithmSet;
