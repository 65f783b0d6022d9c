import type { SolverName } from '../../cube/strategies.ts';
import { TUTOR_SOLVERS } from '../../learn/solvers/all.ts';
import type { Solver } from '../../solve/solver.ts';
import { solveOptimally } from '../../solve/optimal/solve.ts';
import { solveTwoPhase } from '../../solve/two-phase/solve.ts';
import { solveByUndoing } from '../../solve/undo.ts';
import { type LimitedSolver, withLimits } from './solve-within-limits.ts';

export const SOLVERS: Record<SolverName, Solver> = {
  'two-phase': solveTwoPhase,
  optimal: solveOptimally,
  ...TUTOR_SOLVERS,
  undo: solveByUndoing,
};

export const solveAsAsked: LimitedSolver = (problem, request, now, onFound) =>
  withLimits(SOLVERS[request.method])(problem, request, now, onFound);
