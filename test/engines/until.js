import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 30_000;
const POLL_MS = 50;

/** Tries until the attempt no longer throws, and gives its result. */
export async function until(attempt, patienceMs = PATIENCE_MS) {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline) {
    try {
      return await attempt();
    } catch {
      await setTimeout(POLL_MS);
    }
  }
  return attempt();
}
