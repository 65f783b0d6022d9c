import type { TutorMethod } from '../../cube/strategies.ts';
import type { Solver } from '../../solve/solver.ts';
import { solveAsBeginner } from './beginner.ts';
import { solveByCfop } from './cfop.ts';

export const TUTOR_SOLVERS: Record<TutorMethod, Solver> = { beginner: solveAsBeginner, cfop: solveByCfop };
