// How playback spends its time.

export const STEP_MS = 560;
/** The rest of a step is a pause, which sets one move apart from the next. */
export const TURNING_SHARE = 0.66;

/** How far a turn has got after a share of its time. It starts and ends gently. */
export function eased(share: number): number {
  const within = Math.max(0, Math.min(share, 1));
  return within < 0.5 ? 2 * within ** 2 : 1 - 2 * (1 - within) ** 2;
}

/** The moves made after playing for so long, with a fraction during a turn. */
export function movesPlayedIn(ms: number): number {
  const steps = Math.max(0, ms / STEP_MS);
  return Math.floor(steps) + eased((steps % 1) / TURNING_SHARE);
}

/** Until the last of so many turns is over. */
export function msToPlay(moves: number): number {
  return Math.max(0, moves - 1 + TURNING_SHARE) * STEP_MS;
}
