// A learner's own algorithm for a case: checking it, and using it in place of the usual one.
import { centreOf, faceOf } from '../../cube/geometry.ts';
import { type Move, simplify } from '../../cube/move.ts';
import { orientations } from '../../cube/orientation.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import { parse } from '../../notation/parse.ts';
import type { OwnAlgorithms } from '../../solve/lesson.ts';
import { algorithmMoves, Position, TOP_TURNS } from '../position.ts';
import { isFinished, PAIRS } from '../stages.ts';
import { type Case, casesIn, cubeOf, cubeSolvedBy } from './cases.ts';

export const LONGEST_ALGORITHM = 40;

export type OwnError = { code: 'empty' | 'too-long' | 'unsolved' } | { code: 'other-case'; solves: Case };

interface Fitted {
  /** The turn of the top from the case's usual angle to the one that the algorithm starts from. */
  readonly lineUp: readonly Move[];
  readonly moves: readonly Move[];
}

/** A plan tries an algorithm hundreds of times, and it is checked once. */
const fitsByOwn = new WeakMap<OwnAlgorithms, Map<Case, Fitted | undefined>>();

/** An algorithm may start from any angle, and may leave the top turned or the cube tipped over. */
export function checkOwn(each: Case, moves: readonly Move[]): Result<Fitted, OwnError> {
  if (moves.length === 0) return failure({ code: 'empty' });
  if (moves.length > LONGEST_ALGORITHM) return failure({ code: 'too-long' });
  const fitted = fit(each, moves);
  if (fitted) return success(fitted);
  const solves = casesIn(each.set).find((other) => fit(other, moves));
  return failure(solves ? { code: 'other-case', solves } : { code: 'unsolved' });
}

/** The moves that the learner uses for a case. A pair's begin with any turn of the top that its picture needs. */
export function algorithmFor(each: Case, own: OwnAlgorithms): readonly Move[] {
  const moves = fittedOwn(each, own)?.moves ?? algorithmMoves(each.algorithm);
  if (each.set !== 'f2l') return moves;
  const angles = TOP_TURNS.map((turn) => simplify([...turn, ...moves]));
  return angles.sort((a, b) => pairInView(b) - pairInView(a))[0];
}

/** How many of the front-right pair's stickers are on the top, the front or the right. */
function pairInView(solution: readonly Move[]): number {
  const position = new Position(cubeSolvedBy(solution));
  return PAIRS[0].flat().filter((sticker) => 'UFR'.includes(faceOf(position.placeOf(sticker)))).length;
}

/** Makes a case's algorithm on a position that is lined up for the usual one. */
export function perform(ready: Position, each: Case, own: OwnAlgorithms = {}): Position {
  const name = each.set === 'f2l' ? 'f2l' : each.name;
  const fitted = fittedOwn(each, own);
  if (!fitted) return ready.after('algorithm', algorithmMoves(each.algorithm), name);
  return ready.linedUp(fitted.lineUp).after('own-algorithm', fitted.moves, name);
}

/** What is stored is checked again, since a backup may hold anything. */
function fittedOwn(each: Case, own: OwnAlgorithms): Fitted | undefined {
  if (!Object.hasOwn(own, each.id)) return undefined;
  const fits = fitsByOwn.get(own) ?? new Map<Case, Fitted | undefined>();
  fitsByOwn.set(own, fits);
  if (!fits.has(each)) fits.set(each, fitText(each, own[each.id]));
  return fits.get(each);
}

function fitText(each: Case, text: string): Fitted | undefined {
  const parsed = parse(text);
  return parsed.ok && parsed.value.moves.length <= LONGEST_ALGORITHM
    ? fit(each, parsed.value.moves)
    : undefined;
}

function fit(each: Case, written: readonly Move[]): Fitted | undefined {
  const ends = new Position(cubeOf(each))
    .topTurns()
    .flatMap((ready) => upright(ready.after('algorithm', written)).topTurns('match'));
  const finished = ends.find((end) => isFinished(each.stage, end));
  if (!finished) return undefined;
  // The beginner's rules say how to hold each case, so there the turns of the top belong to the algorithm.
  if (each.set === 'beginner')
    return { lineUp: [], moves: finished.movesFor('line-up', 'algorithm', 'hold', 'match') };
  return { lineUp: finished.movesFor('line-up'), moves: finished.movesFor('algorithm', 'hold') };
}

function upright(position: Position): Position {
  const bottom = centreOf('D');
  const regrip = orientations().find(({ cube }) => position.cube[cube[bottom]] === bottom);
  return position.after('hold', regrip?.moves ?? []);
}
