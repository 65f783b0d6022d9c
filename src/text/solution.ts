// A solver's answer and its progress, in words.
import { halfTurns } from '../cube/metrics.ts';
import type { Scheme } from '../cube/scheme.ts';
import type { Stage } from '../methods/methods.ts';
import { format } from '../notation/format.ts';
import { movesIn, type ProofProgress, type Solution, type SolveError, type Step } from '../solve/solver.ts';
import { PROOF_TEXT, SOLUTION_TEXT } from './en/solve.ts';
import type { Language } from './language.ts';
import { explainLesson } from './lesson.ts';

/** A solution as `cubist solve --json` and the library give it. */
export interface Report {
  solution: string;
  /** In half turns; rotations are free. */
  length: number;
  /** It is proved that no solution is shorter. */
  shortest: boolean;
  steps: { stage: string; moves: string; why: string }[];
}

export function reportOf(solution: Solution, scheme: Scheme, language: Language): Report {
  const moves = movesIn(solution);
  const steps = solution.steps.map((step) => ({
    stage: step.stage,
    moves: format(step.moves),
    why: reasonFor(step, scheme, language),
  }));
  const length = halfTurns(moves);
  return { solution: format(moves), length, shortest: solution.shortest ?? length === 0, steps };
}

function reasonFor({ stage, lesson }: Step, scheme: Scheme, language: Language): string {
  if (stage === 'two-phase' || stage === 'optimal' || stage === 'undo') return SOLUTION_TEXT[language][stage];
  if (!lesson) return '';
  const { subject, situation, parts } = explainLesson(stage as Stage, lesson, scheme, language);
  return [
    subject,
    situation,
    ...parts.map(({ label, moves, why }) => `${label} (${format(moves)}): ${why}`),
  ].join(' ');
}

export function solveMessage(error: SolveError, language: Language): string {
  const text = SOLUTION_TEXT[language];
  if (error.code === 'needs-moves') return text.needsMoves;
  const message = error.shortest ? text.noneSoShort : text.notFound;
  return message(error.maxLength, error.length);
}

/** `known` is the length of a solution that the search has not been told of. */
export function proofInWords(
  { best, fewest, tables }: ProofProgress,
  language: Language,
  known = Infinity,
): string {
  const text = PROOF_TEXT[language];
  if (tables !== undefined) return text.tables(Math.floor(100 * tables));
  if (fewest === 0) return text.starting;
  const least = Math.min(best?.length ?? Infinity, known);
  return text.nothingUnder(fewest) + (least < Infinity ? `; ${text.best(least)}` : '');
}
