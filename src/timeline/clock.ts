/** A stopwatch: the time from earlier runs, and when the present run started, if it is running. */
export interface Clock {
  readonly accumulatedMs: number;
  readonly since?: number;
}

export const UNSTARTED: Clock = { accumulatedMs: 0 };

export function elapsedMs(clock: Clock, now: number): number {
  return clock.accumulatedMs + Math.max(0, now - (clock.since ?? now));
}

export function running(clock: Clock, now: number): Clock {
  return { accumulatedMs: clock.accumulatedMs, since: clock.since ?? now };
}

export function stopped(clock: Clock, now: number): Clock {
  return { accumulatedMs: elapsedMs(clock, now) };
}

/** `mm:ss`; the minutes go on past 59. */
export function formatElapsed(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
