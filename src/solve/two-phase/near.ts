// A shortest solution for a cube that is near to solved, or the proof that it is not near.
import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { type Axes, axes, FIELDS } from '../coordinates/axes.ts';
import { arePiecesSolved, PIECE_COUNT, type Spots, spotsOf, turnSpots } from '../coordinates/spots.ts';
import { ALL_TURNS, TURNS_AFTER, lowestBit, moveOf } from '../coordinates/turns.ts';
import { NEAR } from '../solver.ts';
import { meetInTheMiddle } from './meet-in-the-middle.ts';
import type { Pruning } from './pruning.ts';

/**
 * A random cube takes a few hundred steps. A nearly oriented one would take millions, so it goes to
 * meet-in-the-middle.
 */
const MOST_STEPS = 60_000;

export function shortestIfNear(cube: Cube, pruning: Pruning): Move[] | undefined {
  const spots = spotsOf(byCentres(cube));
  const search = new NearSearch(pruning);
  for (let length = 1; length <= NEAR; length++) {
    const turns =
      search.find(spots, length) ?? (search.hasGivenUp ? meetInTheMiddle(spots, length) : undefined);
    if (turns) return turns.map(moveOf);
  }
  return undefined;
}

/** It prunes by the first phase's filters, along all three axes. */
class NearSearch {
  private readonly axes: Axes = axes();
  /** By the number of turns still to go. */
  private readonly cubes = Array.from({ length: NEAR + 1 }, () => new Uint8Array(PIECE_COUNT));
  private readonly orientations = new Int32Array(3 * FIELDS);
  private steps = 0;

  constructor(private readonly pruning: Pruning) {}

  get hasGivenUp(): boolean {
    return this.steps > MOST_STEPS;
  }

  find(spots: Spots, length: number): number[] | undefined {
    this.cubes[length].set(spots);
    return this.walk(length, ALL_TURNS);
  }

  private walk(togo: number, turns: number): number[] | undefined {
    if (togo === 0) return arePiecesSolved(this.cubes[0]) ? [] : undefined;
    this.steps++;
    for (let open = this.hasGivenUp ? 0 : this.promising(togo, turns); open !== 0; open &= open - 1) {
      const turn = lowestBit(open);
      turnSpots(this.cubes[togo], turn, this.cubes[togo - 1]);
      const rest = this.walk(togo - 1, TURNS_AFTER[turn]);
      if (rest) return [turn, ...rest];
    }
    return undefined;
  }

  /** The last turn does not disturb its own axis, so along one axis the cube is oriented a turn sooner. */
  private promising(togo: number, turns: number): number {
    const { deepest } = this.pruning;
    if (togo - 2 > deepest) return turns;
    this.axes.read(this.cubes[togo], this.axes.contributions[0], this.orientations);
    let open = turns;
    for (let axis = 0; axis < 3 && togo - 1 <= deepest; axis++) open = this.within(axis, togo - 1, open);
    if (togo === 1 || open === 0) return open;
    return this.within(0, togo - 2, open) | this.within(1, togo - 2, open) | this.within(2, togo - 2, open);
  }

  /** The turns after which an axis may be oriented within a distance. */
  private within(axis: number, distance: number, turns: number): number {
    const { axes: frames, orientations: read } = this;
    const at = FIELDS * axis;
    let upright = 0;
    for (let left = turns; left !== 0; left &= left - 1)
      upright |= 1 << frames.uprightTurn(axis, lowestBit(left));
    const passing = this.pruning.promising(
      read[at],
      read[at + 1],
      read[at + 2],
      read[at + 3],
      distance,
      upright,
    );
    let open = 0;
    for (let left = passing === 0 ? 0 : turns; left !== 0; left &= left - 1)
      open |= left & -left & -((passing >> frames.uprightTurn(axis, lowestBit(left))) & 1);
    return open;
  }
}
