import { halfTurns } from '../cube/metrics.ts';
import type { Move } from '../cube/move.ts';
import { failure, type Result } from '../cube/result.ts';
import type { SolverName } from '../cube/strategies.ts';
import {
  movesIn,
  type Problem,
  type Solution,
  type SolveError,
  type Solver,
  USUAL_LENGTH,
} from './solver.ts';
import { solveTwoPhase } from './two-phase/solve.ts';
import { solveByUndoing } from './undo.ts';

export const SOLVERS: Record<SolverName, Solver> = { 'two-phase': solveTwoPhase, undo: solveByUndoing };

/** What a person may ask of a solver, in the page, the terminal or the library. */
export interface Request {
  readonly method: SolverName;
  readonly maxLength?: number;
  /** For how many milliseconds to look for shorter solutions. */
  readonly time?: number;
}

const PATIENCE_MS = 3000;

export function solveAsAsked(
  problem: Problem,
  request: Request,
  now: () => number,
  onFound?: (moves: Move[]) => void,
): Result<Solution, SolveError> {
  const { method, maxLength = Infinity, time } = request;
  const target = request.maxLength ?? USUAL_LENGTH;
  // A time may cut short the search for fewer than 20 moves, but never the search for 20.
  const giveUpMs = Math.max(time ?? PATIENCE_MS, target < USUAL_LENGTH ? 0 : PATIENCE_MS);
  const solved = SOLVERS[method](problem, { target, giveUpMs, improveMs: time ?? 0, now, onFound });
  const length = solved.ok ? halfTurns(movesIn(solved.value)) : 0;
  if (!solved.ok || length <= maxLength) return solved;
  return failure({ code: 'too-long', length, maxLength, shortest: solved.value.shortest ?? false });
}
