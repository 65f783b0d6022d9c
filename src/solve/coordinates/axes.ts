// A cube's orientation along each of the three axes, read straight from its spots.
import { apply, SOLVED } from '../../cube/cube.ts';
import { placesOf } from '../../cube/orientation.ts';
import { FIRST_SLICE_EDGE, sideFlipBeside, slotsByChoice, TWIST_WEIGHTS } from './coordinates.ts';
import { turnMapOf } from './own-symmetries.ts';
import {
  firstStickerSpot,
  destinationsOf,
  FIRST_EDGE,
  PIECE_COUNT,
  SPOT_COUNT,
  type Spots,
  UPRIGHTS,
} from './spots.ts';
import { SIDE_QUARTER_TURNS, TURN_COUNT } from './turns.ts';

/** An axis has a twist, a flip, a side flip and a slice. */
export const FIELDS = 4;

let instance: Axes | undefined;

export function axes(): Axes {
  instance ??= new Axes();
  return instance;
}

export class Axes {
  /** At `18 * axis + turn`, what that turn is once the axis stands upright. */
  readonly turns: Uint8Array;
  /** For each axis, the turns that can change the orientation along it. */
  readonly disturbing: Int32Array;
  /** What a piece at a spot adds to each axis's coordinates: one table for the cube, and one for its inverse. */
  readonly contributions: readonly Int32Array[];
  private readonly choices = new Uint16Array(2 ** 12);

  constructor() {
    const rotations = UPRIGHTS.map((moves) => apply(SOLVED, moves));
    const turnMaps = rotations.map((rotation) => turnMapOf(placesOf(rotation)));
    const destinations = rotations.map(destinationsOf);
    this.turns = Uint8Array.from(turnMaps.flat());
    this.disturbing = Int32Array.from(turnMaps, (map) =>
      map.reduce((set, image, turn) => set | (((SIDE_QUARTER_TURNS >> image) & 1) << turn), 0),
    );
    this.contributions = [false, true].map((isInverse) => contributionsOf(destinations, isInverse));
    for (const [choice, slots] of slotsByChoice().entries()) this.choices[slots] = choice;
  }

  read(spots: Spots, contributions: Int32Array, into: Int32Array): void {
    for (let axis = 0; axis < 3; axis++) {
      let twist = 0;
      let edges = 0;
      for (let piece = 0; piece < FIRST_EDGE; piece++)
        twist += contributions[3 * (piece * SPOT_COUNT + spots[piece]) + axis];
      for (let piece = FIRST_EDGE; piece < PIECE_COUNT; piece++)
        edges += contributions[3 * (piece * SPOT_COUNT + spots[piece]) + axis];
      into[FIELDS * axis] = twist;
      into[FIELDS * axis + 1] = edges & 0x7ff;
      into[FIELDS * axis + 2] = sideFlipBeside(edges, edges >> 12);
      into[FIELDS * axis + 3] = this.choices[edges >> 12];
    }
  }

  uprightTurn(axis: number, turn: number): number {
    return this.turns[TURN_COUNT * axis + turn];
  }
}

function contributionsOf(rotations: readonly Uint8Array[], isInverse: boolean): Int32Array {
  return Int32Array.from({ length: 3 * PIECE_COUNT * SPOT_COUNT }, (_, at) => {
    const rotation = rotations[at % 3];
    const home = rotation[4 * Math.floor(at / 3 / SPOT_COUNT)];
    const spot = rotation[Math.floor(at / 3) % SPOT_COUNT];
    return isInverse ? contributionOf(spot, home) : contributionOf(home, spot);
  });
}

/** A corner adds to the twist. An edge sets one bit if it is flipped, and the bit 12 higher if it is a slice edge. */
function contributionOf(from: number, to: number): number {
  const spot = firstStickerSpot(from, to);
  const slot = spot >> 2;
  if (slot < FIRST_EDGE) return (spot & 3) * TWIST_WEIGHTS[slot];
  return ((spot & 1) | (+(from >> 2 >= FIRST_SLICE_EDGE) << 12)) << (slot - FIRST_EDGE);
}
