// The one function that cuts a solve into steps.
import { apply, type Cube, isSolved } from '../../cube/cube.ts';
import { invert, type Move, SLICE } from '../../cube/move.ts';
import { orientations } from '../../cube/orientation.ts';
import type { MethodName } from '../methods.ts';
import { Fit, likeliestFit } from './fit.ts';
import { complementOf, holdAfter, holdOf, writtenAtHome } from './holds.ts';
import { States } from './states.ts';
import type { SolveSteps } from './types.ts';
import { Writer } from './writer.ts';

export interface SolveFacts {
  /** When each move was made. */
  readonly times?: readonly number[];
  /** The method, where the person has named it. */
  readonly method?: MethodName;
}

const MOST_MOVES = 2000;

/** There is nothing for a solve that is unfinished, or that is not surely by any of the methods. */
export function stepsOfSolve(
  start: Cube,
  moves: readonly Move[],
  { times, method }: SolveFacts = {},
): SolveSteps | undefined {
  if (moves.length > MOST_MOVES || isSolved(start) || !isSolved(apply(start, moves))) return undefined;
  const holds = [holdOf(start)];
  const cubes = [apply(start, invert(orientations()[holds[0]].moves))];
  for (const [at, move] of moves.entries()) {
    holds.push(holdAfter(holds[at], move));
    cubes.push(apply(cubes[at], [writtenAtHome(holds[at], move.layers & SLICE ? complementOf(move) : move)]));
  }
  const fit = method ? new Fit(method, new States(cubes)) : likeliestFit(new States(cubes));
  return fit && new Writer(fit, { start, moves, times, holds }).solveSteps();
}
