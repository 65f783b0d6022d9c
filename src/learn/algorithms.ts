// Move sequences in common use among cubers. What each one solves is worked out from its moves, never typed in.

/** All that the beginner's method asks anyone to learn. */
export const BEGINNER = {
  'right-drop': "R U R'",
  'front-drop': "F' U' F",
  'right-slot': "U R U' R' U' F' U F",
  'left-slot': "U' L' U L U F U' F'",
  'cross-maker': "F R U R' U' F'",
  sune: "R U R' U R U2 R'",
  'corner-cycle': "R' F R' B2 R F' R' B2 R2",
  'edge-cycle': "R U' R U R U R U' R' U' R2",
};
export type BeginnerName = keyof typeof BEGINNER;

/** The 41 cases of a pair for the front-right slot, without the turn of the top that lines each up. */
export const F2L =
  `R U' R' | F' U F | F' U' F | R U R' | R U R' U2 R U' R' | F' U' F U2 F' U F | R U2 R' U2 R U' R'
  F' U2 F U2 F' U F | R U' R' U F' U' F | R U R' U R U R' | R U2 R' U F' U' F | F' U2 F U' R U R'
  F' U F U' F' U' F | R U' R' U R U R' | F' U F U2 R U R' | R U' R' U2 F' U' F | R U2 R' U' R U R'
  F' U2 F U F' U' F | R U2 R' U R U' R' | F' U2 F U' F' U F | R U' R' U2 R U R' | F' U F U2 F' U' F
  R2 U2 R' U' R U' R2 | F U R U' R' F' R U' R' | R' F R F' R U R' | R U' R' F R' F' R | R U' R' U R U' R'
  F' U F U' F' U F | F' U' F U F' U' F | R U R' U' R U R' | R' F R F' R U' R' | R2 U R2 U R2 U2 R2
  R U' R' U2 R U' R' | R U R' U2 R U R' | R U R' U F' U' F | F' U' F U' R U R' | R2 U2 F R2 F' U2 R' U R'
  R U' R' U' R U R' U2 R U' R' | R U' R' U R U2 R' U R U' R' | r U' r' U2 r U r' R U R' | R U' R' r U' r' U2 r U r'`.split(
    / \| |\n +/,
  );

/** In the usual numbering, from 1, each with the usual name of its shape. */
export const OLL: readonly (readonly [shape: string, algorithm: string])[] = [
  ['Dot', "R U2 R2 F R F' U2 R' F R F'"],
  ['Dot', "F R U R' U' F' f R U R' U' f'"],
  ['Dot', "f R U R' U' f' U' F R U R' U' F'"],
  ['Dot', "f R U R' U' f' U F R U R' U' F'"],
  ['Square', "r' U2 R U R' U r"],
  ['Square', "r U2 R' U' R U' r'"],
  ['Lightning', "r U R' U R U2 r'"],
  ['Lightning', "r' U' R U' R' U2 r"],
  ['Fish', "R U R' U' R' F R2 U R' U' F'"],
  ['Fish', "R U R' U R' F R F' R U2 R'"],
  ['Lightning', "r U R' U R' F R F' R U2 r'"],
  ['Lightning', "F R U R' U' F' U F R U R' U' F'"],
  ['Knight', "F U R U' R2 F' R U R U' R'"],
  ['Knight', "R' F R U R' F' R F U' F'"],
  ['Knight', "r' U' r R' U' R U r' U r"],
  ['Knight', "r U r' R U R' U' r U' r'"],
  ['Dot', "R U R' U R' F R F' U2 R' F R F'"],
  ['Dot', "r U R' U R U2 r2 U' R U' R' U2 r"],
  ['Dot', "r' R U R U R' U' r R2 F R F'"],
  ['Dot', "r U R' U' M2 U R U' R' U' M'"],
  ['H', "R U2 R' U' R U R' U' R U' R'"],
  ['Pi', "R U2 R2 U' R2 U' R2 U2 R"],
  ['Headlights', "R2 D' R U2 R' D R U2 R"],
  ['Chameleon', "r U R' U' r' F R F'"],
  ['Bowtie', "F' r U R' U' r' F R"],
  ['Antisune', "R U2 R' U' R U' R'"],
  ['Sune', "R U R' U R U2 R'"],
  ['Arrow', "r U R' U' M U R U' R'"],
  ['Awkward', "R U R' U' R U' R' F' U' F R U R'"],
  ['Awkward', "F U R U2 R' U' R U2 R' U' F'"],
  ['P', "R' U' F U R U' R' F' R"],
  ['P', "L U F' U' L' U L F L'"],
  ['T', "R U R' U' R' F R F'"],
  ['C', "R U R2 U' R' F R U R U' F'"],
  ['Fish', "R U2 R2 F R F' R U2 R'"],
  ['W', "L' U' L U' L' U L U L F' L' F"],
  ['Fish', "F R' F' R U R U' R'"],
  ['W', "R U R' U R U' R' U' R' F R F'"],
  ['Big lightning', "L F' L' U' L U F U' L'"],
  ['Big lightning', "R' F R U R' U' F' U R"],
  ['Awkward', "R U R' U R U2 R' F R U R' U' F'"],
  ['Awkward', "R' U' R U' R' U2 R F R U R' U' F'"],
  ['P', "F' U' L' U L F"],
  ['P', "F U R U' R' F'"],
  ['T', "F R U R' U' F'"],
  ['C', "R' U' R' F R F' U R"],
  ['L', "F' L' U' L U L' U' L U F"],
  ['L', "F R U R' U' R U R' U' F'"],
  ['L', "r U' r2 U r2 U r2 U' r"],
  ['L', "r' U r2 U' r2 U' r2 U r'"],
  ['Line', "F U R U' R' U R U' R' F'"],
  ['Line', "R U R' U R U' B U' B' R'"],
  ['L', "r' U' R U' R' U R U' R' U2 r"],
  ['L', "r U R' U R U' R' U R U2 r'"],
  ['Line', "R U2 R2 U' R U' R' U2 F R F'"],
  ['Line', "r U r' U R U' R' U R U' R' r U' r'"],
  ['Mummy', "R U R' U' M' U R U' r'"],
];

export const PLL: Readonly<Record<string, string>> = {
  Aa: "x R' U R' D2 R U' R' D2 R2 x'",
  Ab: "x R2 D2 R U R' D2 R U' R x'",
  E: "x' R U' R' D R U R' D' R U R' D R U' R' D' x",
  F: "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R",
  Ga: "R2 U R' U R' U' R U' R2 U' D R' U R D'",
  Gb: "R' U' R U D' R2 U R' U R U' R U' R2 D",
  Gc: "R2 U' R U' R U R' U R2 U D' R U' R' D",
  Gd: "R U R' U' D R2 U' R U' R' U R' U R2 D'",
  H: 'M2 U M2 U2 M2 U M2',
  Ja: "R' U L' U2 R U' R' U2 R L",
  Jb: "R U R' F' R U R' U' R' F R2 U' R'",
  Na: "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'",
  Nb: "R' U R U' R' F' U' F R U R' F R' F' R U' R",
  Ra: "R U' R' U' R U R D R' U' R D' R' U2 R'",
  Rb: "R' U2 R U2 R' F R U R' U' R' F' R2",
  T: "R U R' U' R' F R2 U' R' U' R U R' F'",
  Ua: "R U' R U R U R U' R' U' R2",
  Ub: "R2 U R U R' U' R' U' R' U R'",
  V: "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2",
  Y: "F R U' R' U' R U R' F' R U R' U' R' F R F'",
  Z: "M' U M2 U M2 U M' U2 M2",
};
