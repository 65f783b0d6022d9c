import type { Cube } from '../cube/cube.ts';
import type { Move } from '../cube/move.ts';
import { momentAt, moveAt, type Recording } from './recording.ts';

/** All that is needed to draw a cube: its stickers, and some layers that are part of the way round. */
export interface Pose {
  readonly cube: Cube;
  /** Its `turns` may be a fraction. */
  readonly partMove?: Move;
}

/** The position is a number of moves: 2.5 is halfway through the third. */
export function poseAt(recording: Recording, position: number): Pose {
  const within = Math.max(0, Math.min(position, recording.length));
  const made = Math.floor(within);
  const { cube } = momentAt(recording, made);
  const next = within > made ? moveAt(recording, made)?.move : undefined;
  return next ? { cube, partMove: { ...next, turns: (next.turns % 4) * (within - made) } } : { cube };
}
