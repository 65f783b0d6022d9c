/** Well-known patterns, each as face turns from a solved cube. `text/` has their names. */
export const PATTERNS = {
  checkerboard: 'U2 D2 F2 B2 L2 R2',
  'six-spots': "U D' R L' F B' U D'",
  'four-spots': "F2 B2 U D' R2 L2 U D'",
  'cube-in-cube': "F L F U' R U F2 L2 U' L' B D' B' L2 U",
  'three-cubes': "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'",
  superflip: "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
  crosses: "R2 L' D F2 R' D' R' L U' D R D B2 R' U D2",
  'four-crosses': 'U2 R2 L2 F2 B2 D2 L2 R2 F2 B2',
  'plus-minus': 'U2 R2 L2 U2 R2 L2',
  tetris: "L R F B U' D' L' R'",
  'six-ts': "F2 R2 U2 F' B D2 L2 F B",
  stripes: "F U F R L2 B D' R D2 L D' B R2 L F U F",
  zigzag: 'R L F B R L F B R L F B',
  wire: 'R L F B R L F B R L F B R2 B2 L2 R2 B2 L2',
  anaconda: "L U B' U' R L' B R' F B' D R D' F'",
  python: "F2 R' B' U R' L F' L F' B D' R B L2",
  'black-mamba': "R D L F' R L' D R' U D' B U' R' D'",
  'green-mamba': "R D R F R' F' B D R' U' B' U D2",
  twister: "F R' U L F' L' F U' R U L' U' L F'",
  spiral: "L' B' D U R U' R' D2 R2 D L D' L' R' F U",
  'twisted-peaks': "F B' U F U F U L B L2 B' U F' L U L' B",
  'exchanged-peaks': "F U2 L F L' B L U B' R' L' U R' D' F' B R2",
  rings: "F D F' D2 L' B' U L D R U L' F' U L U2",
  'gift-box': "U B2 R2 B2 L2 F2 R2 D' F2 L2 B F' L F2 D U' R2 F' L' R'",
};

export type PatternName = keyof typeof PATTERNS;
