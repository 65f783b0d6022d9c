import { signal } from '@preact/signals-core';
import { apply, type Cube, isSameCube, SOLVED } from '../../cube/cube.ts';
import { invert, type Move, simplify } from '../../cube/move.ts';
import { Route } from './route.ts';

const LONGEST_TRAIL = 200;

/**
 * The cube that the person holds: its stickers and, by its centres, its grip. It changes only when they say that they
 * have made a move. For someone with no real cube, each turn on screen says so.
 */
export class CubeInHand {
  readonly cube = signal<Cube>(SOLVED);
  /** The latest moves that were made on it. Back takes them back, and a slip is looked for among them. */
  readonly trail = signal<readonly Move[]>([]);

  pickUp(cube: Cube, trail: readonly Move[] = []): void {
    this.cube.value = cube;
    this.trail.value = trail.slice(-LONGEST_TRAIL);
  }

  turn(moves: readonly Move[]): void {
    this.pickUp(apply(this.cube.value, moves), [...this.trail.value, ...moves]);
  }

  /** The last move turns out to have gone further, as when a prime follows its key. */
  amend(moves: readonly Move[]): void {
    const trail = this.trail.value;
    this.pickUp(apply(this.cube.value, moves), [
      ...trail.slice(0, -1),
      ...simplify([...trail.slice(-1), ...moves]),
    ]);
  }

  /** Moves that lead back along the trail shorten it. */
  turnBack(moves: readonly Move[]): void {
    const cube = apply(this.cube.value, moves);
    const count = this.movesSince(cube);
    if (count === undefined) this.turn(moves);
    else this.pickUp(cube, this.trail.value.slice(0, -count));
  }

  /** How many moves ago it was this cube, if it was. */
  movesSince(cube: Cube): number | undefined {
    const { cubes } = new Route(this.cube.value, invert(this.trail.value));
    const count = cubes.findIndex((earlier, at) => at > 0 && isSameCube(earlier, cube));
    return count < 0 ? undefined : count;
  }
}
