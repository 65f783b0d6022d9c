// A timed solve's moves, as they are stored.
import type { Move } from '../cube/move.ts';
import { formatMove } from '../notation/format.ts';
import { parse } from '../notation/parse.ts';
import type { TimedMove } from '../timeline/attempt.ts';
import type { Solve } from './solve.ts';

export interface Replay {
  readonly setup: readonly Move[];
  readonly moves: readonly Move[];
  /** When each was made. */
  readonly times: readonly number[];
}

export function formatTimedMoves(moves: readonly TimedMove[]): string {
  return moves.map(({ move, ms }) => `${formatMove(move)}@${Math.round(ms)}`).join(' ');
}

/** Moves with a gap in them would show cubes that never were. */
export function hasWholeMoves({ moves, hasGap }: Pick<Solve, 'moves' | 'hasGap'>): boolean {
  return moves !== '' && !hasGap;
}

export function replayOf(solve: Pick<Solve, 'scramble' | 'moves' | 'hasGap'>): Replay | undefined {
  if (!hasWholeMoves(solve)) return undefined;
  const words = solve.moves.split(' ').map((word) => word.split('@'));
  const [setup, made] = [parse(solve.scramble), parse(words.map(([move]) => move).join(' '))];
  const times = words.map(([, time]) => Number(time));
  if (!setup.ok || !made.ok || made.value.moves.length !== times.length || times.some(Number.isNaN))
    return undefined;
  return { setup: setup.value.moves, moves: made.value.moves, times };
}
