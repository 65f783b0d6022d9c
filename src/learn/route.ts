import { apply, type Cube, isSameCube } from '../cube/cube.ts';
import { type Move, shortest } from '../cube/move.ts';

/** How far along some moves a cube is: those that are done, and what is left of the next. */
export interface Progress {
  readonly done: number;
  readonly next: Move | undefined;
}

/** Moves laid out from a cube, to see whether someone is still following them. */
export class Route {
  readonly cubes: Cube[];

  constructor(
    start: Cube,
    readonly moves: readonly Move[],
  ) {
    this.cubes = [start];
    for (const move of moves) this.cubes.push(apply(this.cubes[this.cubes.length - 1], [move]));
  }

  /** A route may pass one cube twice; then the place nearest to `expected` is meant. Half of a half turn is on it. */
  locate(cube: Cube, expected: number): Progress | undefined {
    const exact = this.cubes.flatMap((on, done) =>
      isSameCube(on, cube) ? { done, next: this.moves.at(done) } : [],
    );
    const halfway = this.moves.flatMap((move, done) =>
      halvesOf(move).flatMap((next) =>
        isSameCube(apply(this.cubes[done], [next]), cube) ? { done, next } : [],
      ),
    );
    const distance = ({ done }: Progress): number => Math.abs(done - expected);
    return [...exact, ...halfway].sort((a, b) => distance(a) - distance(b)).at(0);
  }

  /** The quarter turn that is already made, where the cube is in the middle of a half turn. */
  halfMade({ done, next }: Progress): Move | undefined {
    return next && next.turns !== this.moves[done].turns ? next : undefined;
  }
}

function halvesOf(move: Move): Move[] {
  return move.turns & 1 ? [] : [1, -1].map((turns) => shortest({ ...move, turns }));
}
