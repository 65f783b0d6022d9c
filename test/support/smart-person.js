// Someone with a smart cube, which reports only its faces, each named by its centre.

const OPPOSITE = { U: 'D', R: 'L', F: 'B', D: 'U', L: 'R', B: 'F' };
/** The faces that turn against the centres, and whether each goes the way of the move. */
const SLICES = {
  M: [
    ['R', 1],
    ['L', -1],
  ],
  E: [
    ['U', 1],
    ['D', -1],
  ],
  S: [
    ['F', -1],
    ['B', 1],
  ],
};

/** What the cube reports for one move, on a cube that is held as its facelets show: U for white and F for green. */
export function reportedFor(move, facelets) {
  const [, letter, wide, amount] = /^(.)(w?)(.*)$/.exec(move);
  if ('xyz'.includes(letter)) return [];
  const faces = SLICES[letter] ?? [[wide ? OPPOSITE[letter] : letter, 1]];
  const quarter = faces.map(
    ([face, way]) => facelets[9 * 'URFDLB'.indexOf(face) + 4] + (way < 0 === (amount === "'") ? '' : "'"),
  );
  return amount.startsWith('2') ? [...quarter, ...quarter] : quarter;
}
