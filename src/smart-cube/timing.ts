import type { Move } from '../cube/move.ts';
import { FittedClock } from './clock.ts';
import type { ReportedTurn } from './driver.ts';

export interface ArrivedTurn extends ReportedTurn {
  readonly arrivedAt: number;
}

export interface TimedTurn {
  readonly move: Move;
  /** By our clock, and never before the turn that came before. */
  readonly at: number;
  /** The same, by all that has been learnt of the cube's clock since. */
  readonly refinedAt: () => number;
}

/** After such a rest, a cube's clock may have stopped or overflowed. */
const REST_MS = 10_000;
/** How long a turn is taken to have needed when nothing tells. */
const USUAL_TURN_MS = 150;

/** A turn that comes from a history or from the cube's state has no time of its own. */
export function hasTime({ cubeMs, gapMs }: ReportedTurn): boolean {
  return cubeMs !== undefined || gapMs !== undefined;
}

/** Gives turns, which come in order, their times by our clock. */
export class TurnTimes {
  private clock = new FittedClock();
  private last?: { cubeMs: number; arrivedAt: number };
  /** Turns of unknown length have passed, so gaps no longer add up to the cube's clock. */
  private skipped = false;
  private lastAt = -Infinity;
  private stillAt = -Infinity;

  /** Nothing had been missed by this time. */
  confirm(at: number): void {
    this.stillAt = at;
  }

  time(turns: readonly ArrivedTurn[]): TimedTurn[] {
    const fits = turns.map((turn) => this.fit(turn));
    return turns.map(({ move, arrivedAt }, index) => {
      const next = fits.findIndex((fit, at) => at >= index && fit);
      const latest = Math.min(arrivedAt, fits[next]?.() ?? arrivedAt);
      const at = Math.max(
        this.lastAt,
        fits[index]?.() ?? this.estimate(latest, (next < 0 ? turns.length : next) - index),
      );
      this.lastAt = at;
      return { move, at, refinedAt: fits[index] ?? (() => at) };
    });
  }

  /** When the lost turns ended: at the last turn that was heard, or else soon after the last state that matched. */
  timeJump(noticedAt: number, heardAt: number): number {
    this.skipped = true;
    this.lastAt = heardAt > this.stillAt ? Math.max(this.lastAt, heardAt) : this.estimate(noticedAt, 1);
    return this.lastAt;
  }

  /** The first of `count` turns that were made, unseen, before `latest`. */
  private estimate(latest: number, count: number): number {
    const earliest = Math.max(this.lastAt, this.stillAt);
    return Math.min(latest, earliest + Math.min(USUAL_TURN_MS, (latest - earliest) / (count + 1)));
  }

  private fit(turn: ArrivedTurn): (() => number) | undefined {
    const follows = !this.skipped || turn.cubeMs !== undefined;
    this.skipped = !hasTime(turn);
    if (this.skipped) return undefined;
    const last = follows ? this.last : undefined;
    const cubeMs = turn.cubeMs ?? (last?.cubeMs ?? 0) + (turn.gapMs ?? 0);
    if (!last || cubeMs < last.cubeMs || turn.arrivedAt - last.arrivedAt > REST_MS)
      this.clock = new FittedClock();
    const { clock } = this;
    this.last = { cubeMs, arrivedAt: turn.arrivedAt };
    clock.add(this.last);
    return () => clock.ourTime(cubeMs);
  }
}
