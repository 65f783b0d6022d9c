// Running a solver within the time and the length that a request allows.
import { halfTurns } from '../../cube/metrics.ts';
import type { Move } from '../../cube/move.ts';
import { failure } from '../../cube/result.ts';
import {
  type Answer,
  movesIn,
  type Problem,
  type Request,
  type Solver,
  USUAL_LENGTH,
} from '../../solve/solver.ts';

const GIVE_UP_MS = 3000;

export type LimitedSolver = (
  problem: Problem,
  request: Request,
  now: () => number,
  onFound?: (moves: Move[]) => void,
) => Answer;

export function withLimits(solver: Solver): LimitedSolver {
  return (problem, request, now, onFound) => {
    const { time, maxLength: target = USUAL_LENGTH } = request;
    // A time may cut short the search for fewer than 20 moves, but never the search for 20.
    const giveUpMs = Math.max(time ?? GIVE_UP_MS, target < USUAL_LENGTH ? 0 : GIVE_UP_MS);
    const effort = { target, giveUpMs, improveMs: time ?? 0, stopMs: time, now, onFound };
    return withinLength(solver(problem, effort), request);
  };
}

export function withinLength(solved: Answer, { maxLength = Infinity }: Request): Answer {
  const length = solved.ok ? halfTurns(movesIn(solved.value)) : 0;
  if (!solved.ok || length <= maxLength) return solved;
  return failure({ code: 'too-long', length, maxLength, shortest: solved.value.shortest ?? false });
}
