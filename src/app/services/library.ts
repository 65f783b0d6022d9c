// Checks the library's arguments, and throws the documented errors.
import type * as core from '../../cube/cube.ts';
import { type Scheme, SCHEME_NAMES, type SchemeName, SCHEMES } from '../../cube/scheme.ts';
import { SOLVER_NAMES, type SolverName } from '../../cube/strategies.ts';
import { locate, type NotationError } from '../../notation/errors.ts';
import { type Dialect, DIALECTS } from '../../notation/letters.ts';
import { type Language, LANGUAGES } from '../../text/language.ts';
import type { Report } from '../../text/solution.ts';
import type { SolveTask, Reply } from './solve-and-report.ts';

/** Bad input. `code` names the cause; `line` and `column` are set for bad notation. */
export class CubistError extends Error {
  override readonly name = 'CubistError';

  constructor(
    readonly code: string,
    message: string,
    readonly line?: number,
    readonly column?: number,
  ) {
    super(message);
  }
}

export interface SolveOptions {
  method?: SolverName;
  maxLength?: number;
  /** For how many milliseconds to look for shorter solutions. */
  time?: number;
  notation?: Dialect;
  /** The colours and the language of the reasons. */
  scheme?: SchemeName;
  lang?: Language;
}

export function solveTaskOf(cube: unknown, options: SolveOptions): SolveTask {
  return {
    language: oneOf('lang', options.lang ?? 'en', LANGUAGES),
    request: {
      method: oneOf('method', options.method ?? 'two-phase', SOLVER_NAMES),
      maxLength: wholeNumber('maxLength', options.maxLength, Number.MAX_SAFE_INTEGER),
      time: wholeNumber('time', options.time, Number.MAX_SAFE_INTEGER),
    },
    input:
      typeof cube === 'string' ? { text: cube, dialect: dialectOf(options) } : { cube: stickersOf(cube) },
    scheme: schemeOf(options),
  };
}

export function reportOrThrow(reply: Reply, { input }: SolveTask): Report {
  if (reply.ok) return reply.value;
  const { code, message, notation } = reply.error;
  if (notation && 'text' in input) throw notationError(input.text, notation, message);
  throw new CubistError(code, message);
}

export function notationError(text: string, error: NotationError, message: string): CubistError {
  const { line, column } = locate(text, error);
  return new CubistError(error.code, message, line, column);
}

export function dialectOf(options: { notation?: Dialect }): Dialect {
  return oneOf('notation', options.notation ?? 'standard', DIALECTS);
}

export function schemeOf(options: { scheme?: SchemeName }): Scheme {
  return SCHEMES[oneOf('scheme', options.scheme ?? 'classic', SCHEME_NAMES)];
}

export function stickersOf(cube: unknown): core.Cube {
  if (cube instanceof Uint8Array && cube.length === 54) return cube;
  throw new TypeError('A cube must come from apply().');
}

export function oneOf<Name extends string>(option: string, value: Name, names: readonly Name[]): Name {
  if (names.includes(value)) return value;
  throw new RangeError(`The ${option} must be one of: ${names.join(', ')}.`);
}

export function wholeNumber(
  option: string,
  value: number | undefined,
  most: number,
  least = 0,
): number | undefined {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return value;
  throw new RangeError(`The ${option} must be a whole number from ${least} to ${most}.`);
}
