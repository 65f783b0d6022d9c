import type { Cube } from '../cube/cube.ts';
import type { Move } from '../cube/move.ts';
import type { Result } from '../cube/result.ts';
import type { Scheme } from '../cube/scheme.ts';
import type { SolverName } from '../cube/strategies.ts';
import type { Lesson, Style } from './lesson.ts';

export interface Problem {
  readonly cube: Cube;
  /** The moves that made it from a solved cube, where they are known. */
  readonly moves?: readonly Move[];
  /** Its colours, for a method that prefers white. */
  readonly scheme?: Scheme;
  /** The centre sticker of a first layer that is already chosen. */
  readonly firstLayer?: number;
  readonly style?: Style;
}

/** How hard a solver that searches should try. */
export interface Effort {
  /** The length that is good enough. */
  readonly target: number;
  /** When to give up on the target, and take the shortest found. */
  readonly giveUpMs: number;
  /** Until when to look for shorter ones than the target. */
  readonly improveMs: number;
  /** When to give up on a proof. */
  readonly stopMs?: number;
  readonly now: () => number;
  readonly onFound?: (moves: Move[]) => void;
}

export interface Step {
  /** The name of a method's step, or of a solver that has only one. */
  readonly stage: string;
  readonly moves: readonly Move[];
  readonly lesson?: Lesson;
}

export interface Solution {
  readonly steps: readonly Step[];
  /** It is proved that none is shorter. */
  readonly shortest?: boolean;
}

export type SolveError =
  | { code: 'needs-moves' }
  | { code: 'too-long'; length: number; maxLength: number; shortest: boolean };

/** What a person may ask of a solver, in the page, the terminal or the library. */
export interface Request {
  readonly method: SolverName;
  readonly maxLength?: number;
  /** For how many milliseconds to look for shorter solutions. */
  readonly time?: number;
}

export type Answer = Result<Solution, SolveError>;

/** What a search for the shortest solution knows so far. */
export interface ProofProgress {
  readonly best?: Move[];
  /** No solution has fewer moves. */
  readonly fewest: number;
  /** The share of the tables that is made, while they are being. */
  readonly tables?: number;
  /** The share of the search for `fewest` that is done. */
  readonly searched?: number;
}

export type OnProgress = (progress: ProofProgress) => void;

/** The solvers, run off the page's main thread. */
export interface BackgroundSolver {
  solve(problem: Problem, request: Request): Promise<Answer>;
  prove(cube: Cube, onProgress: OnProgress): Promise<Solution>;
  cancel(): void;
}

export type Solver = (problem: Problem, effort: Effort) => Answer;

/** God's number: no cube needs more moves. */
export const USUAL_LENGTH = 20;

/** The two-phase search finds a shortest solution for any cube that needs at most this many moves. */
export const NEAR = 11;

/** Ignores the clock, so that the result is the same on every machine. */
export function untimed(target: number): Effort {
  return { target, giveUpMs: Infinity, improveMs: 0, now: () => 0 };
}

export function inOneStep(stage: string, moves: readonly Move[]): Step[] {
  return moves.length > 0 ? [{ stage, moves }] : [];
}

export function movesIn({ steps }: Solution): Move[] {
  return steps.flatMap((step) => step.moves);
}
