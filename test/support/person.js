import assert from 'node:assert';
import { faceletsOf, inColours, kpuzzle } from './oracle.js';

const FACES = { top: 'U', right: 'R', front: 'F', bottom: 'D', left: 'L', back: 'B' };
const CLOCKWISE = {
  U: 'front row goes left',
  D: 'front row goes right',
  R: 'up, away',
  L: 'down, towards',
  F: 'top row goes right',
  B: 'top row goes left',
};
const SLICES = { L: 'M', D: 'E', F: 'S' };
const GRIPS = ['', 'x', 'x2', "x'", 'z', "z'"].flatMap((tip) =>
  ['', 'y', 'y2', "y'"].map((spin) => kpuzzle.algToTransformation(`${tip} ${spin}`)),
);

const initial = (colour) => colour[0].toUpperCase();
const centreOn = (pattern, face) => 'WOGRBY'[pattern.patternData.CENTERS.pieces['ULFRBD'.indexOf(face)]];

/** Someone with a shop's cube, who knows no notation and does only what the words say. */
export class Person {
  constructor(moves) {
    this.cube = kpuzzle.defaultPattern().applyAlg(moves);
  }

  get facelets() {
    return faceletsOf(this.cube.patternData);
  }

  get colours() {
    return inColours(this.facelets, 'WRGYOB');
  }

  get hasSolved() {
    return /^((.)\2{8}){6}$/.test(this.facelets);
  }

  turn(move) {
    this.cube = this.cube.applyMove(move);
  }

  obey(words) {
    const [, top, front] = /(\w+) on top(?:,| and) (\w+) facing you/.exec(words) ?? [];
    if (top) return this.hold(initial(top), initial(front));
    const [, slice, name, layers, way] =
      /Turn the (middle layer next to the )?(\w+) (face|two layers) (.*?)\./.exec(words);
    const face = FACES[name];
    const colour = /Its centre is (\w+)/.exec(words)?.[1];
    if (colour) assert.equal(centreOn(this.cube, face), initial(colour));
    const letters = slice ? SLICES[face] : face + (layers === 'face' ? '' : 'w');
    if (way === 'half a turn') this.turn(`${letters}2`);
    else this.turn(way.includes(CLOCKWISE[face]) ? letters : `${letters}'`);
  }

  hold(top, front) {
    const fits = (grip) => {
      const held = this.cube.applyTransformation(grip);
      return centreOn(held, 'U') === top && centreOn(held, 'F') === front;
    };
    this.cube = this.cube.applyTransformation(GRIPS.find(fits));
  }
}
