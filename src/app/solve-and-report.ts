import type { Cube } from '../cube/cube.ts';
import { failure, type Result, success } from '../cube/result.ts';
import type { Scheme } from '../cube/scheme.ts';
import { type GivenCube, readCubeText } from '../notation/cube-text.ts';
import type { NotationError } from '../notation/errors.ts';
import type { Dialect } from '../notation/letters.ts';
import type { Request } from '../solve/solver.ts';
import type { Language } from '../text/language.ts';
import { cubeTextMessage, type Report, reportOf, solveMessage } from '../text/solution.ts';
import { solveAsAsked } from './solvers.ts';

/** A cube, or text that gives one: moves, a facelet string, 54 colour letters or a net. */
export type CubeInput = { readonly cube: Cube } | { readonly text: string; readonly dialect: Dialect };

export interface ReportOptions {
  readonly language: Language;
  /** Called only for a cube that was not given by its colours. */
  readonly defaultScheme: () => Scheme;
  readonly now: () => number;
}

export interface ReportError {
  readonly code: string;
  readonly message: string;
  /** Set for bad notation, so that the caller can point at the place. */
  readonly notation?: NotationError;
}

/** Reads a cube, solves it, and puts the solution or the error into words. */
export function solveAndReport(
  input: CubeInput,
  request: Request,
  { language, defaultScheme, now }: ReportOptions,
): Result<Report, ReportError> {
  const given = readCube(input, language);
  if (!given.ok) return given;
  const scheme = given.value.scheme ?? defaultScheme();
  const solved = solveAsAsked({ ...given.value, scheme }, request, now);
  if (!solved.ok) return failure({ code: solved.error.code, message: solveMessage(solved.error, language) });
  return success(reportOf(solved.value, scheme, language));
}

function readCube(input: CubeInput, language: Language): Result<GivenCube, ReportError> {
  if ('cube' in input) return success(input);
  const given = readCubeText(input.text, input.dialect);
  if (given.ok) return given;
  const fault = given.error;
  const notation = fault.kind === 'notation' ? fault.error : undefined;
  return failure({ code: fault.error.code, message: cubeTextMessage(fault, language), notation });
}
