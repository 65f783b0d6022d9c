import type { Move } from '../../cube/move.ts';
import type { Source } from '../../timeline/attempt.ts';
import type { Timeline, TurnInput } from '../../timeline/timeline.ts';

/** What a person, or playback for them, can do to a cube. */
export type Input =
  | ({ type: 'turn' } & TurnInput)
  | { type: 'comment'; labels: TurnInput['labels'] }
  /** A pasted reconstruction brings a cube of its own. */
  | { type: 'open'; timeline: Timeline }
  /** A suffix for the move that a key has just made. */
  | { type: 'amend'; suffix: "'" | '2' }
  /** Layers that a hand has part of the way round, which change nothing yet. */
  | { type: 'hold'; partMove: Move }
  | { type: 'let-go' | 'scramble' | 'reset' | 'play' | 'pause' }
  | { type: 'undo' | 'redo'; moves?: number }
  | { type: 'seek'; index: number }
  /** The scrubber is held between two moves; with no position it is let go. */
  | { type: 'scrub'; position?: number };

/**
 * What an input did, as a game tells its owner. `made` took the cube from before to after, and differs from `moves`
 * only where a move was amended. `solves` is for moves that have just ended on a solved cube.
 */
export type Change =
  | (Moved & { type: 'turned'; source: Source; at: number; amends: boolean })
  | (Moved & { type: 'stepped' })
  | { type: 'opened'; by: 'scramble' | 'reset' | 'history' | 'arrival' };

interface Moved {
  readonly moves: readonly Move[];
  readonly made: readonly Move[];
  readonly solves: boolean;
}

export function turnInput(move: Move, source: Source, at: number): Input {
  return { type: 'turn', moves: [move], labels: [], source, at };
}
