// A timed solve's moves: as they are stored, and cut into steps.
import { apply, SOLVED } from '../cube/cube.ts';
import { isRotation, type Move } from '../cube/move.ts';
import { SPEED_STEPS, type SpeedStage } from '../methods/methods.ts';
import { type Split, splitSolve } from '../methods/splits.ts';
import { formatMove } from '../notation/format.ts';
import { parse } from '../notation/parse.ts';
import type { TimedMove } from '../timeline/attempt.ts';
import type { Solve } from './solve.ts';

export interface Replay {
  readonly setup: readonly Move[];
  readonly moves: readonly TimedMove[];
}

export interface TimedSplit extends Split<SpeedStage> {
  /** How long the step took. */
  readonly ms: number;
}

export function formatTimedMoves(moves: readonly TimedMove[]): string {
  return moves.map(({ move, ms }) => `${formatMove(move)}@${Math.round(ms)}`).join(' ');
}

export function replayOf(solve: Pick<Solve, 'scramble' | 'moves'>): Replay | undefined {
  const setup = parse(solve.scramble);
  const moves = parseTimedMoves(solve.moves);
  return setup.ok && moves ? { setup: setup.value.moves, moves } : undefined;
}

function parseTimedMoves(text: string): TimedMove[] | undefined {
  const words = text.split(' ').map((word) => word.split('@'));
  const parsed = parse(words.map(([move]) => move).join(' '));
  const times = words.map(([, time]) => Number(time));
  if (!parsed.ok || parsed.value.moves.length !== times.length || times.some(Number.isNaN)) return undefined;
  return parsed.value.moves.map((move, at) => ({ move, ms: times[at] }));
}

export function turnsPerSecond({ moves }: Replay, ms: number): number {
  return (1000 * moves.filter(({ move }) => !isRotation(move)).length) / Math.max(ms, 1);
}

export function splitsOf({ setup, moves }: Replay): TimedSplit[] {
  const turns = moves.map(({ move }) => move);
  const splits = splitSolve(SPEED_STEPS, apply(SOLVED, setup), turns);
  const endsMs = splits.map(({ end }) => moves[end - 1]?.ms ?? 0);
  return splits.map((split, at) => ({ ...split, ms: endsMs[at] - (endsMs[at - 1] ?? 0) }));
}
