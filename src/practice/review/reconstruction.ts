// What a review is of: a cube and the moves that were made on it.
import { apply, isSolved, SOLVED } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { range } from '../../cube/numbers.ts';
import type { Source } from '../../timeline/attempt.ts';
import { moveAt, type Recording, type Start } from '../../timeline/recording.ts';
import { replayOf } from '../replay.ts';
import type { Solve } from '../solve.ts';

export interface Reconstruction extends Start {
  readonly moves: readonly Move[];
  /** When each move was made, where that was measured. */
  readonly times?: readonly number[];
}

const MEASURED: readonly Source[] = ['key', 'drag', 'button', 'smart', 'replay'];

export function reconstructionOfSolve(
  solve: Pick<Solve, 'scramble' | 'moves' | 'hasGap'>,
): Reconstruction | undefined {
  const replay = replayOf(solve);
  return replay && { ...replay, origin: SOLVED, times: ifMeasured(replay.times) };
}

export function reconstructionOf(recording: Recording): Reconstruction {
  const { origin, setup, scheme } = recording;
  const made = range(recording.length).flatMap((at) => moveAt(recording, at) ?? []);
  const isMeasured = made.every(({ source }) => MEASURED.includes(source));
  const times = isMeasured ? ifMeasured(made.map(({ ms }) => ms)) : undefined;
  return { origin, setup, scheme, moves: made.map(({ move }) => move), times };
}

/** Moves that were typed in one line share one time, which says nothing of their pace. */
function ifMeasured(times: readonly number[]): readonly number[] | undefined {
  const isInOrder = times.every((ms, at) => ms >= (times[at - 1] ?? 0));
  return isInOrder && new Set(times).size > Math.max(1, times.length / 2) ? times : undefined;
}

export function isWholeSolve({ origin, setup, moves }: Reconstruction): boolean {
  const start = apply(origin, setup);
  return !isSolved(start) && isSolved(apply(start, moves));
}
