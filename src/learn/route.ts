import { apply, type Cube, isSameCube } from '../cube/cube.ts';
import { type Move, shortest } from '../cube/move.ts';

/** How far along some moves a cube is: those that are done, and what is left of the next. */
export interface Progress {
  readonly done: number;
  readonly next: Move | undefined;
}

/** Moves laid out from a cube, to see whether a learner is still following them. */
export class Route {
  readonly cubes: Cube[];

  constructor(
    start: Cube,
    readonly moves: readonly Move[],
  ) {
    this.cubes = [start];
    for (const move of moves) this.cubes.push(apply(this.cubes[this.cubes.length - 1], [move]));
  }

  /** A route may pass one cube twice; then the place nearest after `near` is meant. Half of a half turn is on it. */
  locate(cube: Cube, near: number): Progress | undefined {
    const exact = this.cubes.flatMap((on, done) =>
      isSameCube(on, cube) ? { done, next: this.moves.at(done) } : [],
    );
    const halfway = this.moves.flatMap((move, done) =>
      (move.turns & 1 ? [] : [1, -1]).flatMap((turns) => {
        const next = shortest({ ...move, turns });
        return isSameCube(apply(this.cubes[done], [next]), cube) ? { done, next } : [];
      }),
    );
    const remoteness = ({ done }: Progress): number => Math.abs(done - near - 0.6);
    return [...exact, ...halfway].sort((a, b) => remoteness(a) - remoteness(b)).at(0);
  }
}
