import { apply, type Cube, isSameCube } from '../cube/cube.ts';
import { type Move, simplify } from '../cube/move.ts';
import { range, sum } from '../cube/numbers.ts';
import type { StateReport, TurnsReport } from './driver.ts';
import { fillGaps, turnsBetween } from './gaps.ts';
import { type ArrivedTurn, hasTime } from './timing.ts';

/** Puts a cube's reports in order. Its methods take the cube that the turns emitted so far have made. */
export interface Tracker {
  /** The turns that can now be emitted, each of them once. */
  take(report: TurnsReport, cube: Cube, arrivedAt: number): ArrivedTurn[];
  /** Says whether the state is the one that the turns have made. */
  check(state: StateReport, cube: Cube): boolean;
  /** The turns that lead to a state, if it determines them. */
  recover(state: StateReport, cube: Cube, arrivedAt: number): ArrivedTurn[] | undefined;
  /** Gives up on what came before a state, and emits the turns that waited beyond it. */
  skipTo(state: StateReport): ArrivedTurn[];
  /** The first run of turns that are known to be missing, by its last serial. */
  readonly gap?: { serial: number; count: number };
}

export function trackerFrom(state: StateReport): Tracker {
  if (state.serial !== undefined) return new SerialTracker(state.serial);
  return state.cubeMs === undefined ? new ArrivalTracker() : new TimeTracker(state.cubeMs);
}

/** For a cube that counts its turns. Those that come after a gap wait for it to be filled. */
class SerialTracker implements Tracker {
  /** The turns after `serial`, as far as the cube is known to have got. */
  private waiting: (ArrivedTurn | undefined)[] = [];

  constructor(private serial: number) {}

  get gap(): Tracker['gap'] {
    const known = this.waiting.findIndex(Boolean);
    const count = known < 0 ? this.waiting.length : known;
    return count > 0 ? { serial: (this.serial + count) & 255, count } : undefined;
  }

  take({ turns }: TurnsReport, _cube: Cube, arrivedAt: number): ArrivedTurn[] {
    for (const turn of turns) {
      const ahead = this.ahead(turn);
      // A history may run past the last turn made, so it only fills gaps.
      if (hasTime(turn)) this.expect(ahead);
      if (ahead > 0 && ahead <= this.waiting.length) this.waiting[ahead - 1] ??= { ...turn, arrivedAt };
    }
    return this.release();
  }

  check(state: StateReport, cube: Cube): boolean {
    const ahead = this.ahead(state);
    // No odd number of turns leaves a cube as it was. Some GAN cubes miscount by one as their serial starts again.
    if (isSameCube(state.cube, cube) && (ahead === 0 || ahead === 1)) return true;
    this.expect(ahead);
    return false;
  }

  recover(state: StateReport, cube: Cube, arrivedAt: number): ArrivedTurn[] | undefined {
    const known = this.waiting.slice(0, Math.max(0, this.ahead(state))).map((turn) => turn?.move);
    const moves = known.length > 0 ? fillGaps(cube, known, state.cube) : undefined;
    if (!moves) return undefined;
    for (const [at, move] of moves.entries()) this.waiting[at] ??= { move, arrivedAt };
    return this.release();
  }

  skipTo(state: StateReport): ArrivedTurn[] {
    const ahead = this.ahead(state);
    this.waiting = ahead < 0 ? [] : this.waiting.slice(ahead);
    this.serial = (this.serial + ahead) & 255;
    return this.release();
  }

  /** Negative for a serial that has passed. */
  private ahead({ serial = this.serial }: { serial?: number }): number {
    return ((serial - this.serial + 128) & 255) - 128;
  }

  private expect(count: number): void {
    while (this.waiting.length < count) this.waiting.push(undefined);
  }

  private release(): ArrivedTurn[] {
    const gapAt = this.waiting.indexOf(undefined);
    const turns = this.waiting.splice(0, gapAt < 0 ? this.waiting.length : gapAt);
    this.serial = (this.serial + turns.length) & 255;
    return turns.filter((turn) => turn !== undefined);
  }
}

/** For a cube that times its turns and sends its state with each. */
class TimeTracker implements Tracker {
  constructor(private cubeMs: number) {}

  take({ turns, cube: after }: TurnsReport, cube: Cube, arrivedAt: number): ArrivedTurn[] {
    // A turn at the very time of the last one may be that one, or the other half of a slice.
    const recent = turns.filter(({ cubeMs = 0 }) => cubeMs >= this.cubeMs);
    const ties = recent.filter(({ cubeMs }) => cubeMs === this.cubeMs).length;
    const choices = range(ties + 1).map((kept) => recent.slice(ties - kept));
    const leadsThere = (choice: typeof recent): boolean => {
      const moves = choice.map(({ move }) => move);
      return !!after && isSameCube(apply(cube, moves), after);
    };
    const fresh = choices.find(leadsThere) ?? [];
    this.cubeMs = fresh.at(-1)?.cubeMs ?? this.cubeMs;
    return fresh.map((turn) => ({ ...turn, arrivedAt }));
  }

  check(state: StateReport, cube: Cube): boolean {
    return isSameCube(state.cube, cube);
  }

  recover(state: StateReport, cube: Cube, arrivedAt: number): ArrivedTurn[] | undefined {
    const moves = (state.cubeMs ?? 0) >= this.cubeMs ? turnsBetween(cube, state.cube) : undefined;
    if (moves) this.skipTo(state);
    return moves?.map((move) => ({ move, arrivedAt }));
  }

  skipTo({ cubeMs = this.cubeMs }: StateReport): ArrivedTurn[] {
    this.cubeMs = cubeMs;
    return [];
  }
}

/** For a cube that sends bare turns. Only its state can show that one was lost. */
class ArrivalTracker implements Tracker {
  private lastMoves: Move[] = [];

  take({ turns }: TurnsReport, _cube: Cube, arrivedAt: number): ArrivedTurn[] {
    this.lastMoves = [...this.lastMoves, ...turns.map(({ move }) => move)].slice(-2);
    return turns.map(({ move }) => ({ move, cubeMs: arrivedAt, arrivedAt }));
  }

  check(state: StateReport, cube: Cube): boolean {
    return isSameCube(state.cube, cube);
  }

  recover(state: StateReport, cube: Cube, arrivedAt: number): ArrivedTurn[] | undefined {
    const moves = turnsBetween(cube, state.cube) ?? [];
    // Turns that take back the last ones look the same as a packet that came twice.
    const takesBack =
      quarterTurns([...this.lastMoves, ...moves]) < quarterTurns(this.lastMoves) + moves.length;
    return moves.length === 0 || takesBack ? undefined : moves.map((move) => ({ move, arrivedAt }));
  }

  skipTo(): ArrivedTurn[] {
    this.lastMoves = [];
    return [];
  }
}

function quarterTurns(moves: readonly Move[]): number {
  return sum(simplify(moves).map(({ turns }) => Math.abs(turns)));
}
