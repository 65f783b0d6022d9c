import type { Move } from '../../cube/move.ts';
import type { ScramblerName } from '../../cube/strategies.ts';
import { randomMovesScramble } from '../../solve/random-turns.ts';
import type { Messages } from '../messages.ts';
import type { Ports } from '../ports.ts';
import { SolverClient } from './client.ts';

export type Scramble = readonly Move[] | Promise<readonly Move[]>;

interface Prepared {
  moves?: Move[];
  readonly reply: Promise<Move[] | undefined>;
}

/** Input waits behind a scramble, and for no longer than this. */
const LONGEST_WAIT_MS = 3000;

/** Keeps each scrambler's next scramble ready, in a worker of its own that no long solve can hold up. */
export class Scrambles {
  private readonly client: SolverClient;
  private readonly next = new Map<ScramblerName, Prepared>();
  /** The worker was late or failed, and nobody waits for it again until it has delivered. */
  private isLate = false;

  constructor(
    private readonly ports: Pick<Ports, 'newWorker' | 'time' | 'random'>,
    private readonly messages: Pick<Messages, 'notify' | 'withdraw'>,
  ) {
    this.client = new SolverClient(ports);
  }

  take(name: ScramblerName): Scramble {
    this.prepare(name);
    const next = this.next.get(name);
    if (!next || (this.isLate && !next.moves)) return this.randomMoves();
    this.next.delete(name);
    this.prepare(name);
    if (next.moves) this.messages.withdraw('no-worker');
    return next.moves ?? this.waitFor(next.reply);
  }

  prepare(name: ScramblerName): void {
    if (this.next.has(name)) return;
    const next: Prepared = { reply: this.client.ask((worker) => worker.scramble(name)) };
    this.next.set(name, next);
    void next.reply.then((moves) => {
      next.moves = moves;
      this.isLate = !moves;
      if (!moves && this.next.get(name) === next) this.next.delete(name);
    });
  }

  private async waitFor(reply: Prepared['reply']): Promise<Move[]> {
    const timeout = new Promise<undefined>((resolve) =>
      this.ports.time.later(() => resolve(undefined), LONGEST_WAIT_MS),
    );
    const moves = await Promise.race([reply, timeout]);
    this.isLate = !moves;
    return moves ?? this.randomMoves();
  }

  private randomMoves(): Move[] {
    this.messages.notify('no-worker');
    return randomMovesScramble(this.ports.random);
  }
}
