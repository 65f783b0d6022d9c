import type { Move } from '../../cube/move.ts';
import type { Source } from '../../timeline/attempt.ts';

/** What an input did, as a game tells its owner. */
export type Change =
  | (Moved & { type: 'turned'; source: Source; at: number; amends: boolean })
  | (Moved & { type: 'stepped' })
  | { type: 'opened'; by: OpenedBy };

export type OpenedBy = 'scramble' | 'reset' | 'history' | 'handover';

interface Moved {
  readonly moves: readonly Move[];
  /** They took the cube from before to after, and differ from `moves` only where a move was amended. */
  readonly made: readonly Move[];
  /** The moves have just ended on a solved cube. */
  readonly solves: boolean;
}
