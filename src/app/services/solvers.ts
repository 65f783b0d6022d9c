import { halfTurns } from '../../cube/metrics.ts';
import type { Move } from '../../cube/move.ts';
import { failure } from '../../cube/result.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { TUTOR_SOLVERS } from '../../learn/solvers/all.ts';
import {
  type Answer,
  movesIn,
  type Problem,
  type Request,
  type Solver,
  USUAL_LENGTH,
} from '../../solve/solver.ts';
import { solveOptimally } from '../../solve/optimal/solve.ts';
import { solveTwoPhase } from '../../solve/two-phase/solve.ts';
import { solveByUndoing } from '../../solve/undo.ts';

export const SOLVERS: Record<SolverName, Solver> = {
  'two-phase': solveTwoPhase,
  optimal: solveOptimally,
  ...TUTOR_SOLVERS,
  undo: solveByUndoing,
};

const GIVE_UP_MS = 3000;

export function solveAsAsked(
  problem: Problem,
  request: Request,
  now: () => number,
  onFound?: (moves: Move[]) => void,
): Answer {
  const { method, time } = request;
  const target = request.maxLength ?? USUAL_LENGTH;
  // A time may cut short the search for fewer than 20 moves, but never the search for 20.
  const giveUpMs = Math.max(time ?? GIVE_UP_MS, target < USUAL_LENGTH ? 0 : GIVE_UP_MS);
  const effort = { target, giveUpMs, improveMs: time ?? 0, stopMs: time, now, onFound };
  return withinLength(SOLVERS[method](problem, effort), request);
}

export function withinLength(solved: Answer, { maxLength = Infinity }: Request): Answer {
  const length = solved.ok ? halfTurns(movesIn(solved.value)) : 0;
  if (!solved.ok || length <= maxLength) return solved;
  return failure({ code: 'too-long', length, maxLength, shortest: solved.value.shortest ?? false });
}
