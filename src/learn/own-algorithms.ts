// A learner's own algorithm for a case: checking it, and using it in place of the usual one.
import type { Cube } from '../cube/cube.ts';
import type { Found } from '../solve/find/solutions.ts';
import { faceOf } from '../cube/geometry.ts';
import { AUFS, type Move, simplify } from '../cube/move.ts';
import { orientations, placesOf } from '../cube/orientation.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { recognise } from '../methods/recognition.ts';
import type { SetName } from '../methods/sets/all.ts';
import { parse } from '../notation/parse.ts';
import type { OwnAlgorithms } from '../solve/lesson.ts';
import { cubeSolvedBy } from '../methods/algorithms.ts';
import { HOLDS, Position } from './position.ts';
import { type Goal, isMet } from '../cube/goal.ts';
import { type Case, casesIn, cubeOf, endsWithAuf, isIntuitive, usualMoves } from '../methods/cases.ts';

export const LONGEST_ALGORITHM = 40;

export type OwnError = { code: 'empty' | 'too-long' | 'unsolved' } | { code: 'other-case'; solves: Case };

interface CheckedAlgorithm {
  /** The turn of the top from the case's usual angle to the one that the algorithm starts from. */
  readonly lineUp: readonly Move[];
  readonly moves: readonly Move[];
}

/** A plan tries an algorithm hundreds of times, so the result of its check is cached. */
const fitsByOwn = new WeakMap<OwnAlgorithms, Map<Case, CheckedAlgorithm | undefined>>();

/** An algorithm may start from any angle, and may leave the top turned or the cube tipped over. */
export function checkOwn(each: Case, moves: readonly Move[]): Result<CheckedAlgorithm, OwnError> {
  if (moves.length === 0) return failure({ code: 'empty' });
  if (moves.length > LONGEST_ALGORITHM) return failure({ code: 'too-long' });
  const fitted = fit(each, moves);
  if (fitted) return success(fitted);
  const solves = casesIn(each.set).find((other) => fit(other, moves));
  return failure(solves ? { code: 'other-case', solves } : { code: 'unsolved' });
}

/** The moves that the learner uses for a case. A pair's begin with any turn of the top that its picture needs. */
export function algorithmFor(each: Case, own: OwnAlgorithms): readonly Move[] {
  const moves = fittedOwn(each, own)?.moves ?? usualMoves(each);
  if (!isIntuitive(each)) return moves;
  const angles = AUFS.map((turn) => simplify([...turn, ...moves]));
  return angles.sort((a, b) => stickersInView(each, b) - stickersInView(each, a))[0];
}

/** How many of the stickers that a case solves are on the top, the front or the right. */
function stickersInView({ from, to }: Case, solution: readonly Move[]): number {
  const places = placesOf(cubeSolvedBy(solution, from));
  const moving = to.solved.filter((sticker) => !from.solved.includes(sticker));
  return moving.filter((sticker) => 'UFR'.includes(faceOf(places[sticker]))).length;
}

/** Lines up whichever of a set's cases is on the cube, and makes its algorithm. */
export function performCase(position: Position, set: SetName, own?: OwnAlgorithms): Position | undefined {
  const recognised = recognise(set, position.cube);
  return recognised && perform(position.after('line-up', recognised.auf), recognised.found, own);
}

/** Makes a case's algorithm on a position that is lined up for the usual one. */
export function perform(ready: Position, each: Case, own: OwnAlgorithms = {}): Position {
  const name = isIntuitive(each) ? each.set : each.name;
  const fitted = fittedOwn(each, own);
  if (!fitted) return ready.after('algorithm', usualMoves(each), name);
  return ready.linedUp(fitted.lineUp).after('own-algorithm', fitted.moves, name);
}

/** What is stored is checked again, since a backup may hold anything. */
function fittedOwn(each: Case, own: OwnAlgorithms): CheckedAlgorithm | undefined {
  if (!Object.hasOwn(own, each.id)) return undefined;
  const fits = fitsByOwn.get(own) ?? new Map<Case, CheckedAlgorithm | undefined>();
  fitsByOwn.set(own, fits);
  if (!fits.has(each)) fits.set(each, fitText(each, own[each.id]));
  return fits.get(each);
}

function fitText(each: Case, text: string): CheckedAlgorithm | undefined {
  const parsed = parse(text);
  return parsed.ok && parsed.value.moves.length <= LONGEST_ALGORITHM
    ? fit(each, parsed.value.moves)
    : undefined;
}

/** An algorithm between the turns of the top that it needs on a cube which shows its case. */
export function linedUpOn(cube: Cube, each: Case, written: readonly Move[]): Found | undefined {
  const finished = finishedBy(written, each, cube);
  return (
    finished && {
      before: finished.movesFor('line-up'),
      moves: finished.movesFor('algorithm', 'hold'),
      after: endsWithAuf(each) ? finished.movesFor('match') : [],
    }
  );
}

function finishedBy(written: readonly Move[], each: Case, cube: Cube): Position | undefined {
  // An algorithm for another slot is made after the rotation that takes the case there.
  const holds = isIntuitive(each) ? HOLDS : [[]];
  // An exact case's pieces are named by their places, so no turn of the top may come before or after.
  const withTopTurns = (position: Position, purpose: 'line-up' | 'match'): Position[] =>
    each.aim === 'exact' ? [position] : position.topTurns(purpose);
  const starts = withTopTurns(new Position(cube), 'line-up');
  return holds
    .flatMap((hold) => starts.map((ready) => ready.after('algorithm', [...hold, ...written])))
    .flatMap((made) => withTopTurns(upright(made, each.from), 'match'))
    .find((end) => isMet(each.to, end.cube));
}

function fit(each: Case, written: readonly Move[]): CheckedAlgorithm | undefined {
  const finished = finishedBy(written, each, cubeOf(each));
  if (!finished) return undefined;
  // The beginner's rules say how to hold each case, so there the turns of the top belong to the algorithm.
  if (each.set === 'beginner')
    return { lineUp: [], moves: finished.movesFor('line-up', 'algorithm', 'hold', 'match') };
  return { lineUp: finished.movesFor('line-up'), moves: finished.movesFor('algorithm', 'hold') };
}

/** Takes back any rotation that has moved the goal's first sticker, which is usually the bottom centre. */
function upright(position: Position, { solved: [anchor] }: Goal): Position {
  const regrip = orientations().find(({ cube }) => position.cube[cube[anchor]] === anchor);
  return position.after('hold', regrip?.moves ?? []);
}
