// A timed solve's moves, as they are stored.
import type { Move } from '../cube/move.ts';
import { formatMove } from '../notation/format.ts';
import { parse } from '../notation/parse.ts';
import type { TimedMove } from '../timeline/attempt.ts';
import type { Solve } from './solve.ts';

export interface Replay {
  readonly setup: readonly Move[];
  readonly moves: readonly TimedMove[];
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
