// The library. Everything exported here is supported for good, so the cube and the moves stay opaque.
import { type Analysis, analysisOf, startOf } from './app/services/analyse.ts';
import { findAndReport, type FindReport } from './app/services/find-and-report.ts';
import { cubeToDraw, pictureOf, type PictureRequest } from './app/services/picture-of.ts';
import {
  CubistError,
  dialectOf,
  findingsOrThrow,
  type FindOptions,
  findTaskOf,
  notationError,
  oneOf,
  solveTaskOf,
  reportOrThrow,
  schemeOf,
  type SolveOptions,
  stickersOf,
  wholeNumber,
} from './app/services/library.ts';
import { reviewFaultMessage, solvesToReview } from './app/services/review-input.ts';
import { type Review, Reviewer, type ReviewOptions } from './app/services/review.ts';
import { solveAndReport } from './app/services/solve-and-report.ts';
import * as core from './cube/cube.ts';
import { net as netOf } from './cube/net.ts';
import type { SchemeName } from './cube/scheme.ts';
import { DEFAULT_SCRAMBLER, REVIEW_METHODS, SCRAMBLER_NAMES, type ScramblerName } from './cube/strategies.ts';
import { format } from './notation/format.ts';
import type { Dialect } from './notation/letters.ts';
import { splitSetup, type Parsed, parse as parseText } from './notation/parse.ts';
import type { WrittenMove } from './notation/tree.ts';
import { MASK_NAMES, type MaskName, PICTURE_SIZES, PICTURE_VIEWS } from './picture/options.ts';
import { svgOf } from './picture/svg.ts';
import { MAX_SEED, randomFrom } from './solve/random.ts';
import { SCRAMBLERS } from './solve/scramblers.ts';
import './text/all-languages.ts';
import { cubeTextMessage, notationMessage } from './text/errors.ts';
import type { Report } from './text/solution.ts';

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

export { CubistError };

/** The moves that a text means, with its groups expanded. */
export function parse(text: string, options: { notation?: Dialect } = {}): Move[] {
  return parsedOf(text, options).moves as (WrittenMove & Move)[];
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
  return netOf(stickersOf(cube), schemeOf(options));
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

/** Solves a cube, or a cube as text: moves, a facelet string, 54 colour letters or a net. */
export function solve(cube: Cube | string, options: SolveOptions = {}): Report {
  const task = solveTaskOf(cube, options);
  return reportOrThrow(
    solveAndReport(task, () => performance.now()),
    task,
  );
}

/** The shortest ways to a goal by turns of some layers. A cube as text may have grey stickers. */
export function find(cube: Cube | string, options: FindOptions = {}): FindReport {
  const task = findTaskOf(cube, options);
  return findingsOrThrow(
    findAndReport(task, () => performance.now()),
    task,
  );
}

/** What an algorithm does. Moves that the text marks as its scramble are the cube that the rest begin on. */
export function analyse(text: string, options: { notation?: Dialect } = {}): Analysis {
  const { setup, moves } = splitSetup(parsedOf(text, options));
  return analysisOf(moves, startOf(setup));
}

/** The steps of each solve that has moves, in a timer's file or a reconstruction, given as its text or its bytes. */
export function review(
  file: string | Uint8Array,
  options: ReviewOptions & { notation?: Dialect } = {},
): Review[] {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  if (!(bytes instanceof Uint8Array)) throw new TypeError('The file must be a string or a Uint8Array.');
  const method = options.method && oneOf('method', options.method, REVIEW_METHODS);
  const found = solvesToReview(bytes, { dialect: dialectOf(options) });
  if (found.ok) {
    const reviewer = new Reviewer({ method, best: options.best }, () => performance.now());
    return Array.from(found.value.solves, (solve) => reviewer.review(solve));
  }
  const fault = found.error;
  const message = reviewFaultMessage(fault, 'en');
  if (fault.code === 'notation') throw notationError(fault.text, fault.error, message);
  throw new CubistError(fault.code === 'file' ? fault.error.code : fault.code, message);
}

export interface PictureOptions {
  view?: (typeof PICTURE_VIEWS)[number];
  mask?: MaskName;
  /** Draws the cube that the moves solve. */
  case?: boolean;
  /** From each piece to its home. */
  arrows?: boolean;
  /** The width in pixels. */
  size?: number;
  scheme?: SchemeName;
  notation?: Dialect;
}

/** A cube, or a cube as text, as SVG. */
export function picture(cube: Cube | string, options: PictureOptions = {}): string {
  const view = oneOf('view', options.view ?? 'cube', PICTURE_VIEWS);
  const mask = options.mask && oneOf('mask', options.mask, MASK_NAMES);
  const size =
    wholeNumber('size', options.size, PICTURE_SIZES.most, PICTURE_SIZES.least) ?? PICTURE_SIZES.usual;
  return svgOf(pictureOf({ ...drawnCube(cube, options), view, mask, arrows: options.arrows }), size);
}

function drawnCube(cube: Cube | string, options: PictureOptions): Pick<PictureRequest, 'cube' | 'scheme'> {
  const scheme = schemeOf(options);
  if (typeof cube !== 'string') return { cube: stickersOf(cube), scheme };
  const drawn = cubeToDraw(cube, { dialect: dialectOf(options), scheme, isCase: options.case });
  if (drawn.ok) return drawn.value;
  const message = cubeTextMessage(drawn.error, 'en');
  if (drawn.error.kind === 'notation') throw notationError(cube, drawn.error.error, message);
  throw new CubistError(drawn.error.error.code, message);
}

function parsedOf(text: string, options: { notation?: Dialect }): Parsed {
  if (typeof text !== 'string') throw new TypeError('The moves must be a string.');
  const parsed = parseText(text, { dialect: dialectOf(options) });
  if (parsed.ok) return parsed.value;
  throw notationError(text, parsed.error, notationMessage(text, parsed.error, 'en'));
}
