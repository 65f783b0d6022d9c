// cubing.js as an independent cube. It tracks pieces, where Cubist tracks stickers.
import { Alg } from 'cubing/alg';
import { cube3x3x3 } from 'cubing/puzzles';

export const kpuzzle = await cube3x3x3.kpuzzle();

export const PIECES = {
  EDGES: 'UF UR UB UL DF DR DB DL FR FL BR BL'.split(' '),
  CORNERS: 'UFR URB UBL ULF DRF DFL DLB DBR'.split(' '),
  CENTERS: 'U L F R B D'.split(' '),
};
// The piece that each sticker is on, face by face in the order U R F D L B.
export const PLACES =
  `UBL UB URB UL U UR ULF UF UFR   UFR UR URB FR R BR DRF DR DBR   ULF UF UFR FL F FR DFL DF DRF
  DFL DF DRF DL D DR DLB DB DBR   UBL UL ULF BL L FL DLB DL DFL   URB UB UBL BR B BL DBR DB DLB`.split(/\s+/);

export const inColours = (facelets, scheme = 'BGORWY') =>
  facelets.replace(/./g, (face) => scheme['URFDLB'.indexOf(face)]);

/** The facelet string after some moves from solved. `turnedInPlace` lists the slots whose pieces are then flipped or twisted. */
export function oracleFacelets(moves, turnedInPlace = {}) {
  const patternData = structuredClone(kpuzzle.defaultPattern().applyAlg(new Alg(moves)).patternData);
  for (const [orbit, slots] of Object.entries(turnedInPlace))
    for (const slot of slots) patternData[orbit].orientation[slot]++;
  return faceletsOf(patternData);
}

export function faceletsOf(patternData) {
  const letters = PLACES.map((place, sticker) => {
    const orbit = ['CENTERS', 'EDGES', 'CORNERS'][place.length - 1];
    const slot = PIECES[orbit].indexOf(place);
    const piece = PIECES[orbit][patternData[orbit].pieces[slot]];
    const side = place.indexOf('URFDLB'[Math.floor(sticker / 9)]);
    return piece[(side + patternData[orbit].orientation[slot]) % piece.length];
  });
  return letters.join('');
}

export function oracleSolves(moves) {
  return /^((.)\2{8}){6}$/.test(oracleFacelets(moves));
}
