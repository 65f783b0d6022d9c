// The library. Everything exported here is supported for good, so the cube and the moves stay opaque.
import * as core from './cube/cube.ts';
import { net as netOf } from './cube/net.ts';
import { SCHEME_NAMES, type SchemeName, SCHEMES } from './cube/scheme.ts';
import {
  DEFAULT_SCRAMBLER,
  SCRAMBLER_NAMES,
  type ScramblerName,
  SOLVER_NAMES,
  type SolverName,
} from './cube/strategies.ts';
import { type Language, LANGUAGES } from './text/language.ts';
import { type GivenCube, readCubeText } from './notation/cube-text.ts';
import { locate } from './notation/errors.ts';
import { format } from './notation/format.ts';
import { type Dialect, DIALECTS } from './notation/letters.ts';
import { parse as parseText } from './notation/parse.ts';
import type { WrittenMove } from './notation/tree.ts';
import { MAX_SEED, randomFrom } from './solve/random.ts';
import { SCRAMBLERS } from './solve/scramblers.ts';
import { solveAsAsked } from './app/solvers.ts';
import { notationMessage } from './text/notation.ts';
import { cubeTextMessage, type Report, reportOf, solveMessage } from './text/solution.ts';

declare const opaque: unique symbol;

/** A cube. It never changes; read it with `net` or `facelets`. */
export interface Cube {
  readonly [opaque]: 'cube';
}

/** A move, and where it stands in the text that it was parsed from. */
export interface Move {
  readonly [opaque]: 'move';
  readonly start: number;
  readonly end: number;
}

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

/** The moves that a text means, with its groups expanded. */
export function parse(text: string, options: { notation?: Dialect } = {}): Move[] {
  if (typeof text !== 'string') throw new TypeError('The moves must be a string.');
  const parsed = parseText(text, { dialect: oneOf('notation', options.notation ?? 'standard', DIALECTS) });
  if (parsed.ok) return parsed.value.moves as (WrittenMove & Move)[];
  const { line, column } = locate(text, parsed.error);
  throw new CubistError(parsed.error.code, notationMessage(text, parsed.error, 'en'), line, column);
}

/** The cube after some moves, made on a solved cube unless another is given. */
export function apply(moves: string | readonly Move[], cube?: Cube): Cube {
  const parsed = (Array.isArray(moves) ? moves : parse(moves as string)) as WrittenMove[];
  if (!parsed.every((move) => move?.layers > 0))
    throw new TypeError('A list of moves must come from parse().');
  return core.apply(cube === undefined ? core.SOLVED : stickersOf(cube), parsed) as core.Cube & Cube;
}

/** The classic text net, with no newline at its end. */
export function net(cube: Cube, options: { scheme?: SchemeName } = {}): string {
  return netOf(stickersOf(cube), SCHEMES[oneOf('scheme', options.scheme ?? 'classic', SCHEME_NAMES)]);
}

/** 54 letters of `URFDLB`. */
export function facelets(cube: Cube): string {
  return core.facelets(stickersOf(cube));
}

/** A scramble, as notation. The same seed gives the same scramble on every machine. */
export function scramble(options: { seed?: number; scrambler?: ScramblerName } = {}): string {
  const scrambler = SCRAMBLERS[oneOf('scrambler', options.scrambler ?? DEFAULT_SCRAMBLER, SCRAMBLER_NAMES)];
  return format(scrambler(randomFrom(wholeNumber('seed', options.seed, MAX_SEED))));
}

interface SolveOptions {
  method?: SolverName;
  maxLength?: number;
  /** For how many milliseconds to look for shorter solutions. */
  time?: number;
  notation?: Dialect;
  /** The colours and the language of the reasons. */
  scheme?: SchemeName;
  lang?: Language;
}

/** Solves a cube, or a cube as text: moves, a facelet string, 54 colour letters or a net. */
export function solve(cube: Cube | string, options: SolveOptions = {}): Report {
  const language = oneOf('lang', options.lang ?? 'en', LANGUAGES);
  const request = {
    method: oneOf('method', options.method ?? 'two-phase', SOLVER_NAMES),
    maxLength: wholeNumber('maxLength', options.maxLength, Number.MAX_SAFE_INTEGER),
    time: wholeNumber('time', options.time, Number.MAX_SAFE_INTEGER),
  };
  const problem: GivenCube =
    typeof cube === 'string' ? givenCube(cube, options.notation, language) : { cube: stickersOf(cube) };
  const scheme = problem.scheme ?? SCHEMES[oneOf('scheme', options.scheme ?? 'classic', SCHEME_NAMES)];
  const solved = solveAsAsked({ ...problem, scheme }, request, () => performance.now());
  if (!solved.ok) throw new CubistError(solved.error.code, solveMessage(solved.error, language));
  return reportOf(solved.value, scheme, language);
}

function givenCube(text: string, notation: Dialect | undefined, language: Language): GivenCube {
  const given = readCubeText(text, oneOf('notation', notation ?? 'standard', DIALECTS));
  if (given.ok) return given.value;
  const place = given.error.kind === 'notation' ? locate(text, given.error.error) : undefined;
  throw new CubistError(
    given.error.error.code,
    cubeTextMessage(given.error, language),
    place?.line,
    place?.column,
  );
}

function stickersOf(cube: Cube): core.Cube {
  if (cube instanceof Uint8Array && cube.length === 54) return cube;
  throw new TypeError('A cube must come from apply().');
}

function oneOf<Name extends string>(option: string, value: Name, names: readonly Name[]): Name {
  if (names.includes(value)) return value;
  throw new RangeError(`The ${option} must be one of: ${names.join(', ')}.`);
}

function wholeNumber(option: string, value: number | undefined, most: number): number | undefined {
  if (value === undefined || (Number.isInteger(value) && value >= 0 && value <= most)) return value;
  throw new RangeError(`The ${option} must be a whole number from 0 to ${most}.`);
}
