import type { Move } from '../../cube/move.ts';
import type { ScramblerName } from '../../cube/strategies.ts';
import { randomMovesScramble } from '../../solve/random-turns.ts';
import type { Messages } from '../messages.ts';
import type { Ports, SolverWorker } from '../ports.ts';
import type { Scramble } from './game.ts';

/** Input waits behind a scramble, and for no longer than this. */
const PATIENCE_MS = 3000;

/** Keeps each scrambler's next scramble ready, in a worker of its own that no long solve can hold up. */
export class Scrambles {
  private readonly worker: SolverWorker;
  private readonly next = new Map<ScramblerName, { moves?: Move[]; arrival: Promise<Move[] | undefined> }>();
  /** The worker has let someone down, and is not waited for again until it has delivered. */
  private isUnreliable = false;

  constructor(
    private readonly ports: Pick<Ports, 'newWorker' | 'time' | 'random'>,
    private readonly messages: Pick<Messages, 'notify' | 'withdraw'>,
  ) {
    this.worker = ports.newWorker();
  }

  take(name: ScramblerName): Scramble {
    this.prepare(name);
    const next = this.next.get(name);
    if (!next || (this.isUnreliable && !next.moves)) return this.standIn();
    this.next.delete(name);
    this.prepare(name);
    if (next.moves) this.messages.withdraw('no-worker');
    return next.moves ?? this.waitFor(name, next.arrival);
  }

  prepare(name: ScramblerName): void {
    if (this.next.has(name)) return;
    const next = {
      moves: undefined as Move[] | undefined,
      arrival: this.worker.scramble(name).catch(() => undefined),
    };
    this.next.set(name, next);
    void next.arrival.then((moves) => {
      next.moves = moves;
      this.isUnreliable = !moves;
      if (!moves && this.next.get(name) === next) this.next.delete(name);
    });
  }

  private async waitFor(name: ScramblerName, arrival: Promise<Move[] | undefined>): Promise<Move[]> {
    const timeout = new Promise<undefined>((resolve) =>
      this.ports.time.later(() => resolve(undefined), PATIENCE_MS),
    );
    const moves = await Promise.race([arrival, timeout]);
    if (moves) return moves;
    // It may have hung, so the next scramble is asked of a new one.
    this.isUnreliable = true;
    this.worker.cancel();
    this.next.clear();
    this.prepare(name);
    return this.standIn();
  }

  private standIn(): Move[] {
    this.messages.notify('no-worker');
    return randomMovesScramble(this.ports.random);
  }
}
