// Depth-first search for a solution of exactly one length, where none is shorter.
//
// No solution is shorter than the way to orient the cube along any axis, or to orient its inverse. Where that way is
// just as long as the turns that are left, the solution's last turn must be one that disturbs the axis. So each end
// of the solution narrows the other, and the search goes on from whichever end has fewer turns to try.
import { eightOf, twistOf } from '../coordinates/coordinates.ts';
import { invertSpots, arePiecesSolved, PIECE_COUNT, type Spots, turnSpots } from '../coordinates/spots.ts';
import { ALL_TURNS, bitCount, TURNS_AFTER, inverseOf, lowestBit, TURN_COUNT } from '../coordinates/turns.ts';

import { axes, FIELDS } from '../coordinates/axes.ts';
import type { OptimalTables } from './tables.ts';

const MOST_TURNS = 20;
/** Almost every state of the corners is solved within this many turns, so their table prunes only below it. */
const FURTHEST_CORNERS = 10;

/** The search's state at one depth. */
class Level {
  spots: Spots = new Uint8Array(PIECE_COUNT);
  spare: Spots = new Uint8Array(PIECE_COUNT);
  readonly orientations = new Int32Array(3 * FIELDS);
  /** For each axis, the turns after which it needs every turn that is left. */
  readonly tight = new Int32Array(3);
  turn = 0;
  /** Whether the search switched to the inverse cube at this depth. */
  switched = false;
}

export class OptimalSearch {
  private readonly axes = axes();

  private readonly indexes = new Int32Array(TURN_COUNT);
  private readonly levels = Array.from({ length: MOST_TURNS + 1 }, () => new Level());

  constructor(private readonly tables: OptimalTables) {}

  /** `firstTurns` are those that may begin it. */
  find(spots: Spots, length: number, firstTurns: number): number[] | undefined {
    const level = this.levels[length];
    level.spots.set(spots);
    const lastTurns = this.lastTurns(level, 0, length);
    return (length === 0 || lastTurns !== 0) && this.visit(length, firstTurns, lastTurns)
      ? this.path(length)
      : undefined;
  }

  /** `near` are the turns that may come next, and `far` those that may begin the solution of the inverse. */
  private visit(togo: number, near: number, far: number): boolean {
    const level = this.levels[togo];
    const { spots } = level;
    if (togo === 0) return arePiecesSolved(spots);
    const open = near & this.lastTurns(level, 1, togo);
    if (open === 0 || (togo < FURTHEST_CORNERS && this.cornerDistance(spots) > togo)) return false;
    level.switched = bitCount(far) < bitCount(open);
    if (level.switched) switchToInverse(level);
    else this.axes.read(spots, this.axes.contributions[0], level.orientations);
    return level.switched ? this.branch(togo, far, open) : this.branch(togo, open, far);
  }

  private cornerDistance(spots: Spots): number {
    const { corners } = this.tables;
    const twist = twistOf(spots);
    return corners.at(corners.indexOf(eightOf(spots, 0), twist, twist, 0));
  }

  /**
   * The turns that may end a solution of the cube (side 0) or of its inverse (side 1). Also fills the level's
   * orientations.
   */
  private lastTurns({ spots, orientations }: Level, side: number, togo: number): number {
    const { axes, tables, indexes } = this;
    axes.read(spots, axes.contributions[side], orientations);
    for (let axis = 0; axis < 3; axis++) {
      const at = FIELDS * axis;
      indexes[axis] = tables.orientations.indexOf(
        orientations[at],
        orientations[at + 1],
        orientations[at + 2],
        orientations[at + 3],
      );
    }
    tables.orientations.lookUp(indexes, 3);
    let turns = ALL_TURNS;
    for (let axis = 0; axis < 3; axis++) {
      const distance = indexes[axis];
      turns &= ((distance - togo) >> 31) | (((distance - togo - 1) >> 31) & axes.disturbing[axis]);
    }
    return turns;
  }

  private branch(togo: number, near: number, far: number): boolean {
    const level = this.levels[togo];
    let open = near;
    for (let axis = 0; axis < 3; axis++) open = this.turnsInReach(level, axis, open, togo - 1);
    for (; open !== 0; open &= open - 1) {
      level.turn = lowestBit(open);
      const lastTurns = far & this.lastTurnsAfter(level);
      if (togo > 1 && lastTurns === 0) continue;
      turnSpots(level.spots, level.turn, this.levels[togo - 1].spots);
      if (this.visit(togo - 1, TURNS_AFTER[level.turn], lastTurns)) return true;
    }
    return false;
  }

  /** The turns after which an axis can be oriented in time. The look-ups have a short loop of their own, so that they overlap. */
  private turnsInReach({ orientations, tight }: Level, axis: number, turns: number, togo: number): number {
    const { indexes } = this;
    const count = this.indexNeighbours(orientations, axis, turns);
    this.tables.orientations.lookUp(indexes, count);
    let open = 0;
    let equal = 0;
    for (let left = turns, at = 0; left !== 0; left &= left - 1) {
      const distance = indexes[at++];
      open |= left & -left & ((distance - togo - 1) >> 31);
      equal |= left & -left & ((togo - distance - 1) >> 31);
    }
    tight[axis] = equal;
    return open;
  }

  private indexNeighbours(orientations: Int32Array, axis: number, turns: number): number {
    const table = this.tables.orientations;
    const at = FIELDS * axis;
    let count = 0;
    for (let left = turns; left !== 0; left &= left - 1) {
      const turn = this.axes.uprightTurn(axis, lowestBit(left));
      this.indexes[count++] = table.after(
        orientations[at],
        orientations[at + 1],
        orientations[at + 2],
        orientations[at + 3],
        turn,
      );
    }
    return count;
  }

  /** The last turns that are possible after the level's turn. */
  private lastTurnsAfter({ tight, turn }: Level): number {
    const { disturbing } = this.axes;
    let turns = ALL_TURNS;
    for (let axis = 0; axis < 3; axis++) turns &= disturbing[axis] | (((tight[axis] >> turn) & 1) - 1);
    return turns;
  }

  /** Turns that were made on the inverse end the solution, backwards. */
  private path(length: number): number[] {
    const front: number[] = [];
    const back: number[] = [];
    let isInverse = false;
    for (const { turn, switched } of this.levels.slice(1, length + 1).reverse()) {
      isInverse = isInverse !== switched;
      if (isInverse) back.unshift(inverseOf(turn));
      else front.push(turn);
    }
    return [...front, ...back];
  }
}

function switchToInverse(level: Level): void {
  const { spots, spare } = level;
  invertSpots(spots, spare);
  level.spots = spare;
  level.spare = spots;
}
