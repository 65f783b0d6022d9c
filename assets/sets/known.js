// Algorithms that most speedcubers know. Which case each solves is worked out, and its mirror and inverse count too.
export const KNOWN = `
R U R' U R U2 R'
R' U' R U' R' U2 R
R U' L' U R' U' L
R U R' U R U' R' U R U2 R'
R U2 R' U' R U R' U' R U' R'
R U2 R2 U' R2 U' R2 U2 R
R' U2 R2 U R2 U R2 U2 R'
r U R' U' r' F R F'
F' r U R' U' r' F R
F R' F' r U R U' r'
R U R' U' R' F R F'
F R U R' U' F'
F R U R' U' R U R' U' F'
F R U R' U' R U R' U' R U R' U' F'
R2 D R' U2 R D' R' U2 R'
R2 D' R U2 R' D R U2 R
R U2 R D R' U2 R D' R2
R' U2 R' D' R U2 R' D R2
R U R D R' U' R D' R2
R2 D' R U' R' D R U R
R U R' U R U2 R2 U' R U' R' U2 R
R U2 R' U' R U' R2 U2 R U R' U R
R' U' R U' R' U2 R2 U R' U R U2 R'
R U R' U' R' F R2 U' R' U' R U R' F'
F R U' R' U' R U R' F' R U R' U' R' F R F'
R U R' F' R U R' U' R' F R2 U' R'
F R U' R' U' R U R' F'
F R' F' R U2 R U2 R'
R U R' U R' F R F' R U2 R'
R U R' U' R' F R2 U R' U' R U R' U' F'
R U2 R' U2 R' F R F'
R U2 R2 F R F' U2 R' F R F'
R U2 R2 F R F' R U2 R'
R' F R U2 r U' r' U2 R' F' R
r U' r2 D' r U r' D r2 U r'
r' U r U2 R2 F R F' R
r' D' r U r' D r U' r U r'
R' U R U2 R' L' U R U' L
R' U2 R U R2 F R U R U' R' F' R
R' F R U' R' U' R U R' F' R U R' U' R' F R F' R
F R U' R' U R U R' U R U' R' F'
R U' R2 F R F' R U' R' U2 R U R'
R U R' U R U L' U R' U' L
R U R' U R U r' F R' F' r
R U R' U F' R U2 R' U2 R' F R
R U R' U' R' F R2 U R' U' R U R' U' F'
F R U' R' U R U2 R' U' R U R' U' F'
R' F2 R U2 R U2 R' F2 U' R U' R'
R U D' R U R' D R2 U' R' U' R2 U2 R
R U R' U R U' R D R' U' R D' R2
L' R U R' U' L U2 R U2 R'
R U R' U R2 D R' U2 R D' R2
F R U R' U' R U' R' U' R U R' F'
R U2 R' U' R U R' U2 R' F R F'
R' U' R' F R F' R U' R' U2 R
R U2 R' U' R U R' U' R U R' U' R U' R'
F R U R2 F R F' R U' R' F'
R U R' U R U' R' U R U' R' U R U2 R'
`
  .trim()
  .split('\n');
