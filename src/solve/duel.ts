import { apply, SOLVED } from '../cube/cube.ts';
import { halfTurns } from '../cube/metrics.ts';
import { randomStateScramble } from './random-state.ts';
import type { Random } from './random.ts';
import { movesIn, type Solver, untimed, USUAL_LENGTH } from './solver.ts';

/** The length of each solver's solution to one new scramble. A solver that gives none cannot win. */
export function duelRound(solvers: readonly Solver[], random: Random): number[] {
  const moves = randomStateScramble(random);
  const problem = { cube: apply(SOLVED, moves), moves };
  return solvers.map((solver) => {
    const solved = solver(problem, untimed(USUAL_LENGTH));
    return solved.ok ? halfTurns(movesIn(solved.value)) : Infinity;
  });
}
