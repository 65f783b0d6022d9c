// What a person can change in a solve.
import * as v from 'valibot';
import { apply, isSolved, SOLVED } from '../../cube/cube.ts';
import { replayOf } from '../replay.ts';
import { DNF, PLUS_TWO, SOLVE, type Timing } from '../solve.ts';
import { EDITABLE, type StoredSolve } from './log.ts';

export const AMENDMENT = v.object({
  id: v.string(),
  penalty: v.exactOptional(SOLVE.entries.penalty),
  penaltyUnderDnf: SOLVE.entries.penaltyUnderDnf,
  comment: v.exactOptional(v.string()),
  ms: v.exactOptional(SOLVE.entries.ms),
  firstMs: SOLVE.entries.firstMs,
  abandoned: SOLVE.entries.abandoned,
});
export type Amendment = v.InferOutput<typeof AMENDMENT>;
type Changes = Omit<Amendment, 'id'>;

/** On a DNF, +2 takes its place. */
export const PENALTY_CHANGES = {
  add: ({ penalty, penaltyUnderDnf }) => ({
    penalty: penalty === DNF ? penaltyUnderDnf || PLUS_TWO : penalty + PLUS_TWO,
  }),
  clear: () => ({ penalty: 0 }),
  toggleDnf: ({ penalty, penaltyUnderDnf = 0 }) =>
    penalty === DNF
      ? { penalty: penaltyUnderDnf, penaltyUnderDnf: 0 }
      : { penalty: DNF, penaltyUnderDnf: penalty },
} satisfies Record<string, (solve: StoredSolve) => Changes>;
export type PenaltyChange = keyof typeof PENALTY_CHANGES;

/** A DNF that came with no time, was abandoned, or whose moves leave the cube unsolved, has no result to count. */
export function isUnfinished(solve: StoredSolve): boolean {
  if (solve.penalty !== DNF) return false;
  if (solve.ms === 0 || solve.abandoned) return true;
  const replay = solve.edited?.penalty ? undefined : replayOf(solve);
  return !!replay && !isSolved(apply(SOLVED, [...replay.setup, ...replay.moves]));
}

/** Moves and phase times would contradict another time. */
export function isCorrectable({ moves, splits, hasGap }: StoredSolve): boolean {
  return (!moves || !!hasGap) && !splits;
}

/** A time that is typed without a penalty keeps the solve's own. */
export function correction(solve: StoredSolve, { ms, penalty }: Timing): Changes {
  return {
    ...(ms > 0 && { ms, firstMs: solve.firstMs ?? solve.ms, abandoned: false }),
    ...((penalty !== 0 || isUnfinished(solve)) && { penalty }),
  };
}

export function amended(solve: StoredSolve, amendment: Amendment): StoredSolve {
  const fields = EDITABLE.filter((field) => field in amendment).map((field) => [field, true]);
  return { ...solve, ...amendment, edited: { ...solve.edited, ...Object.fromEntries(fields) } };
}
