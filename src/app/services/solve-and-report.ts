import type { Cube } from '../../cube/cube.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import type { Scheme } from '../../cube/scheme.ts';
import { readCubeText } from '../../notation/cube-text.ts';
import type { Dialect } from '../../notation/letters.ts';
import type { Answer, Problem, Request } from '../../solve/solver.ts';
import type { Language } from '../../text/language.ts';
import { type Report, reportOf, solveMessage } from '../../text/solution.ts';
import { type ReportError, reportErrorOf } from './report-error.ts';
import { solveAsAsked } from './solvers.ts';

/** A cube to solve, and how. It is plain data, so it can go to another thread. */
export interface SolveTask {
  /** A cube, or text that gives one: moves, a facelet string, 54 colour letters or a net. */
  readonly input: { readonly cube: Cube } | { readonly text: string; readonly dialect: Dialect };
  readonly request: Request;
  readonly language: Language;
  /** For a cube that is not given by its colours. */
  readonly scheme: Scheme;
}

export type Reply = Result<Report, ReportError>;

/** Reads a cube, solves it, and puts the solution or the error into words. */
export function solveAndReport(task: SolveTask, now: () => number): Reply {
  const problem = problemOf(task);
  return problem.ok ? replyTo(solveAsAsked(problem.value, task.request, now), problem.value, task) : problem;
}

export function problemOf({
  input,
  language,
  scheme,
}: SolveTask): Result<Problem & { scheme: Scheme }, ReportError> {
  if ('cube' in input) return success({ ...input, scheme });
  const given = readCubeText(input.text, input.dialect);
  if (given.ok) return success({ ...given.value, scheme: given.value.scheme ?? scheme });
  return failure(reportErrorOf(given.error, language));
}

export function replyTo(answer: Answer, { scheme }: { scheme: Scheme }, { language }: SolveTask): Reply {
  if (answer.ok) return success(reportOf(answer.value, scheme, language));
  return failure({ code: answer.error.code, message: solveMessage(answer.error, language) });
}
