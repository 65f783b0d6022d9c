import { countOf } from '../cube/metrics.ts';
import type { Move } from '../cube/move.ts';

const BY_HAND = ['key', 'drag', 'button', 'line', 'smart'] as const;

/** Where a move came from. Only those that the person made by hand are counted. */
export type Source = (typeof BY_HAND)[number] | 'address' | 'solver' | 'replay';

export interface TimedMove {
  readonly move: Move;
  /** When it was made, by the clock of its attempt or solve. */
  readonly ms: number;
}

export interface RecordedMove extends TimedMove {
  readonly source: Source;
  /** Its input ended here, on a solved cube. */
  readonly solves: boolean;
}

/** One try at solving the cube. The first counted turn after a solve begins the next. */
export interface Attempt {
  readonly number: number;
  readonly count: number;
  /** The clock at its latest move. */
  readonly ms: number;
  readonly over: boolean;
}

export const FIRST_ATTEMPT: Attempt = { number: 1, count: 0, ms: 0, over: false };

export function isByHand(source: Source): boolean {
  return (BY_HAND as readonly Source[]).includes(source);
}

export function attemptAfter(attempt: Attempt, { move, source, ms, solves }: RecordedMove): Attempt {
  const share = isByHand(source) ? countOf(move) : 0;
  if (!attempt.over) return { number: attempt.number, count: attempt.count + share, ms, over: solves };
  return share === 0 ? attempt : { number: attempt.number + 1, count: share, ms, over: solves };
}
