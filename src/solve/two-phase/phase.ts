import type { Pruning } from './pruning.ts';
import { TURNS_AFTER, lowestBit, TURN_COUNT } from '../coordinates/turns.ts';

export const MOST_TURNS = 32;
/** It takes at least this many turns to leave the goal and come back to it. */
const SHORTEST_DETOUR = 5;

/** A depth-first walk through every path of one length to a phase's goal. */
export class Phase {
  /** The path so far, by the number of turns still to go after each. */
  readonly path = new Uint8Array(MOST_TURNS);

  /** Both callbacks say whether to stop: `onGoal` at each path found, `onBranch` all along the walk. */
  constructor(
    private readonly pruning: Pruning,
    private readonly lastTurns: number,
    private readonly onGoal: () => boolean,
    private readonly onBranch: () => boolean,
  ) {}

  /** Says whether it was stopped. */
  walk(a: number, b: number, swapped: number, c: number, length: number, firstTurns: number): boolean {
    const { pruning } = this;
    const { space } = pruning;
    if (length < SHORTEST_DETOUR && a + b === 0 && c === space.goal) return length === 0 && this.onGoal();
    if (length === 0) return false;
    if (length > SHORTEST_DETOUR && this.onBranch()) return true;
    const allowed = firstTurns & (length === 1 ? this.lastTurns : space.turns);
    for (let open = pruning.promising(a, b, swapped, c, length - 1, allowed); open !== 0; open &= open - 1) {
      const turn = lowestBit(open);
      this.path[length - 1] = turn;
      const nextA = space.aNext[a * TURN_COUNT + turn];
      const nextB = space.bNext[b * TURN_COUNT + turn];
      const nextSwapped = space.swappedNext[swapped * TURN_COUNT + turn];
      const nextC = space.cNext[c * TURN_COUNT + turn];
      if (this.walk(nextA, nextB, nextSwapped, nextC, length - 1, TURNS_AFTER[turn])) return true;
    }
    return false;
  }

  /** The turns of the path, first turn first. */
  turns(length: number): Uint8Array {
    return this.path.slice(0, length).reverse();
  }
}
