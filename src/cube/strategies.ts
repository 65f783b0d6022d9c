// The names are kept apart from the code, so that a menu or a setting does not load a solver.

export const SCRAMBLER_NAMES = ['random-state', 'random-moves', 'classic'] as const;
export type ScramblerName = (typeof SCRAMBLER_NAMES)[number];
export const DEFAULT_SCRAMBLER: ScramblerName = 'random-state';

/** The methods that the tutor teaches, each of which has a solver. */
export const TUTOR_METHODS = ['beginner', 'cfop'] as const;
export type TutorMethod = (typeof TUTOR_METHODS)[number];

/** The methods that a review tells apart. */
export const REVIEW_METHODS = [...TUTOR_METHODS, 'roux', 'zz'] as const;

export const SOLVER_NAMES = ['two-phase', 'optimal', ...TUTOR_METHODS, 'undo'] as const;
export type SolverName = (typeof SOLVER_NAMES)[number];

export const MOST_THREADS = 256;
