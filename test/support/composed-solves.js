// A solve by each method, put together from its steps. Its scramble is the whole of it, backwards.
import { Alg } from 'cubing/alg';

const PAIRS = ["U R U' R'", "U' L' U L U' L' U L", "U2 R' U R U' R' U R", "L U2 L' U' L U L'"];
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SUNE = "R U R' U R U2 R'";

const STEPS = {
  cfop: ["F R' D2 L B U R2 F' D", "F' U F", ...PAIRS.slice(1), `F R U R' U' F' U ${SUNE}`, `U ${T_PERM} U2`],
  roux: [
    "F D' B L2 U F' R D B2",
    "U R U' M' U2 R' U Rw U' R2 U R U' M U Rw'",
    SUNE,
    "M' U M U2 M' U' M2 U2 M",
  ],
  zz: ["F R B' U L F' D R2 B D'", "R U R' U2 R U' R'", ...PAIRS.slice(1), SUNE, T_PERM],
};

export const COMPOSED_SOLVES = Object.entries(STEPS).map(([method, steps]) => {
  const solution = steps.join(' ');
  return { method, solution, scramble: new Alg(solution).invert().toString().replaceAll("2'", '2') };
});
