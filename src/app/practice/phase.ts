import { DNF, formatResult, inspectionPenalty } from '../../practice/solve.ts';

/**
 * `holding` is a hand that has not been down for long enough, and `ready` waits for it to let go, or for the first
 * turn. `since` is when inspection, or the solve, began. `splits` are the phases that have ended.
 */
export type Phase =
  | { name: 'idle'; since?: undefined }
  | { name: 'inspecting'; since: number }
  | { name: 'holding' | 'ready'; since?: number }
  | { name: 'running'; since: number; penalty: number; splits: readonly number[] };

export const IDLE: Phase = { name: 'idle' };

const INSPECTION_SECONDS = 15;
export const CALLS_AT_SECONDS = [8, 12];

export function started({ since }: Phase, at: number): Phase {
  return { name: 'running', since: at, penalty: inspectionPenalty(at - (since ?? at)), splits: [] };
}

/** What the clock shows, with the judge's latest call. It shows nothing of its own before a solve or an inspection. */
export function clockDisplay(
  { name, since }: Phase,
  now: number,
): { time: string; call?: number } | undefined {
  if (since === undefined) return undefined;
  const ms = Math.max(0, now - since);
  if (name === 'running') return { time: formatResult(ms).replace(/(\.\d)\d$/, '$1') };
  const call = CALLS_AT_SECONDS.findLast((seconds) => ms >= 1000 * seconds);
  const penalty = inspectionPenalty(ms);
  if (penalty === 0) return { time: String(INSPECTION_SECONDS - Math.floor(ms / 1000)), call };
  return { time: penalty === DNF ? 'DNF' : '+2', call };
}
