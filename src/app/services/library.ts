// Checks the library's arguments, and throws the documented errors.
import type * as core from '../../cube/cube.ts';
import type { Result } from '../../cube/result.ts';
import { type Scheme, SCHEME_NAMES, type SchemeName, SCHEMES } from '../../cube/scheme.ts';
import { SOLVER_NAMES, type SolverName } from '../../cube/strategies.ts';
import type { GoalName } from '../../methods/named-goals.ts';
import { locate, type NotationError } from '../../notation/errors.ts';
import { type Dialect, DIALECTS } from '../../notation/letters.ts';
import { type Language, LANGUAGES } from '../../text/language.ts';
import { type FindReply, type FindReport, type FindTask, planOf } from './find-and-report.ts';
import type { ReportError } from './report-error.ts';
import type { SolveTask } from './solve-and-report.ts';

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
      maxLength: wholeNumber('maxLength', options.maxLength),
      time: wholeNumber('time', options.time),
    },
    input: inputOf(cube, options),
    scheme: schemeOf(options),
  };
}

export interface FindOptions {
  goal?: GoalName;
  /** The layers that may turn, such as `RUD` or `MU`. */
  moves?: string;
  /** Turns of the top before and after are free. */
  auf?: boolean;
  count?: number;
  /** Every shortest solution, or with `maxLength` every one up to that. */
  all?: boolean;
  maxLength?: number;
  /** After so many milliseconds it gives what it has found. */
  time?: number;
  notation?: Dialect;
  lang?: Language;
}

export function findTaskOf(cube: unknown, options: FindOptions): FindTask {
  const { goal, moves, auf, all, count } = options;
  if (all && count !== undefined) throw new RangeError('Give either count or all, not both.');
  if (![goal, moves].every((name) => name === undefined || typeof name === 'string'))
    throw new TypeError('The goal and the moves must be strings.');
  const plan = planOf({
    goal,
    moves,
    auf,
    count: all ? 'all' : wholeNumber('count', count, Number.MAX_SAFE_INTEGER, 1),
    maxLength: wholeNumber('maxLength', options.maxLength),
    time: wholeNumber('time', options.time),
    language: oneOf('lang', options.lang ?? 'en', LANGUAGES),
  });
  if (!plan.ok) throw Object.assign(new RangeError(plan.error.message), { code: plan.error.code });
  return { ...plan.value, input: inputOf(cube, options) };
}

function inputOf(cube: unknown, options: { notation?: Dialect }): SolveTask['input'] {
  return typeof cube === 'string' ? { text: cube, dialect: dialectOf(options) } : { cube: stickersOf(cube) };
}

export function findingsOrThrow(reply: FindReply, task: FindTask): FindReport {
  const { solutions, complete } = reportOrThrow(reply, task);
  return { solutions, complete };
}

export function reportOrThrow<Report>(
  reply: Result<Report, ReportError>,
  { input }: Pick<SolveTask, 'input'>,
): Report {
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
  most = Number.MAX_SAFE_INTEGER,
  least = 0,
): number | undefined {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return value;
  throw new RangeError(`The ${option} must be a whole number from ${least} to ${most}.`);
}
