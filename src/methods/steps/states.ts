// The cube after each move of a solve, in a form in which any goal, in any colours, is quick to test.
import type { Cube } from '../../cube/cube.ts';
import { centreOf, FACES, isCentre } from '../../cube/geometry.ts';
import { type Goal, isFirstSticker } from '../../cube/goal.ts';
import { mean, range } from '../../cube/numbers.ts';
import { type Orientation, orientations } from '../../cube/orientation.ts';
import { CORNERS, EDGES, slotNamed } from '../../cube/pieces.ts';

/** A goal for one choice of bottom and front colours. Pieces and centres are bits. */
export interface GoalBits {
  /** They must all have been rotated alike. */
  readonly together: number;
  /** Likewise, but for a turn about the top's centre. */
  readonly onTop: number;
  readonly topCentre: number;
  /** The piece whose rotation the others must have. With none, they must be at home. */
  readonly anchor: number | undefined;
  /** Pieces that need only be oriented, each with a bit for every rotation that orients it. */
  readonly oriented: readonly (readonly [piece: number, rotations: number])[];
}

const PIECES = [...CORNERS, ...EDGES];
const ALL_SLOTS = [...PIECES, ...FACES.map(slotNamed)];
const SLOT_AT = range(54).map((place) => ALL_SLOTS.findIndex((slot) => slot.includes(place)));
const PIECE_LED_BY = range(54).map((sticker) => PIECES.findIndex(([first]) => first === sticker));
const HOLDS = orientations();
/** For each piece and each place of its first sticker, the rotation of the whole cube that would put it there. */
const ROTATIONS = PIECES.map(([first]) =>
  range(54).map((place) => HOLDS.findIndex(({ places }) => places[first] === place)),
);
/** For each rotation, the centres that it leaves at home. */
const CENTRES_KEPT = HOLDS.map(({ cube }) =>
  bitsOf(FACES.map(centreOf).filter((centre) => cube[centre] === centre)),
);
const TOP = ALL_SLOTS.filter((slot) => slot.length > 1 && slot[0] < 9).flat();

const compiled = new WeakMap<Goal, GoalBits[]>();

/** A solve's cubes with their centres at home, as a smart cube would report them. */
export class States {
  readonly last: number;
  /** For each cube: each piece's rotation; and for each rotation, the pieces that have it. */
  private readonly rotations: Uint8Array;
  private readonly alike: Int32Array;

  constructor(readonly cubes: readonly Cube[]) {
    this.last = cubes.length - 1;
    this.rotations = new Uint8Array(PIECES.length * cubes.length);
    this.alike = new Int32Array(HOLDS.length * cubes.length);
    cubes.forEach((cube, at) => this.note(cube, at));
  }

  meets(at: number, { together, onTop, topCentre, anchor, oriented }: GoalBits): boolean {
    const rotation = anchor === undefined ? 0 : this.rotationOf(anchor, at);
    if (!this.allHave(together, rotation, at)) return false;
    if (oriented.length > 0 && !this.areOriented(oriented, at)) return false;
    if (onTop === 0) return true;
    const turned = this.rotationOf(31 - Math.clz32(onTop), at);
    return (
      this.allHave(onTop, turned, at) && HOLDS[turned].places[topCentre] === HOLDS[rotation].places[topCentre]
    );
  }

  /** The first number of moves after which the goal is met; all of them if it never is. */
  firstMeeting(goal: GoalBits, from = 0, to = this.last): number {
    let at = from;
    while (at < to && !this.meets(at, goal)) at++;
    return at;
  }

  /** The share of the cubes between two numbers of moves that meet a goal. */
  shareMeeting(goal: GoalBits, from: number, to: number): number {
    return mean(range(to - from + 1).map((at) => Number(this.meets(from + at, goal))));
  }

  private areOriented(oriented: GoalBits['oriented'], at: number): boolean {
    return oriented.every(([piece, allowed]) => (allowed >> this.rotationOf(piece, at)) & 1);
  }

  private allHave(pieces: number, rotation: number, at: number): boolean {
    return ((this.alike[HOLDS.length * at + rotation] | CENTRES_KEPT[rotation]) & pieces) === pieces;
  }

  private rotationOf(piece: number, at: number): number {
    return this.rotations[PIECES.length * at + piece];
  }

  private note(cube: Cube, at: number): void {
    for (let place = 0; place < 54; place++) {
      const piece = PIECE_LED_BY[cube[place]];
      if (piece < 0) continue;
      this.rotations[PIECES.length * at + piece] = ROTATIONS[piece][place];
      this.alike[HOLDS.length * at + ROTATIONS[piece][place]] |= 1 << piece;
    }
  }
}

/** `hold` is the number of the orientation in which a solved cube has the goal's colours. The top may be turned. */
export function bitsFor(goal: Goal, hold: number): GoalBits {
  if (!compiled.has(goal))
    compiled.set(
      goal,
      HOLDS.map((held) => compile(goal, held)),
    );
  return (compiled.get(goal) as GoalBits[])[hold];
}

function compile({ solved, oriented }: Goal, { cube, places }: Orientation): GoalBits {
  const stickersAt = (some: readonly number[]): number[] => some.map((place) => cube[place]);
  const orients = (place: number, rotated: Orientation): boolean =>
    isFirstSticker(places[rotated.places[cube[place]]]);
  return {
    together: bitsOf(stickersAt(solved.filter((place) => !TOP.includes(place)))),
    onTop: bitsOf(stickersAt(solved.filter((place) => TOP.includes(place)))),
    topCentre: cube[centreOf('U')],
    anchor: isCentre(solved[0]) ? undefined : SLOT_AT[cube[solved[0]]],
    oriented: oriented.map((place) => [
      SLOT_AT[cube[place]],
      HOLDS.reduce((bits, rotated, at) => bits | (Number(orients(place, rotated)) << at), 0),
    ]),
  };
}

function bitsOf(stickers: readonly number[]): number {
  return stickers.reduce((bits, sticker) => bits | (1 << SLOT_AT[sticker]), 0);
}
