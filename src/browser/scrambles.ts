import type { Move } from '../cube/move.ts';
import type { ScramblerName } from '../cube/strategies.ts';
import { randomMovesScramble } from '../solve/random-turns.ts';
import { secureRandom } from '../solve/random.ts';
import { Helper } from './helper.ts';

/** Keeps each scrambler's next scramble ready, in a worker of its own that no long solve can hold up. */
export class Scrambles {
  private readonly helper = new Helper();
  private readonly next = new Map<ScramblerName, Move[] | Promise<Move[]>>();

  /** Without the worker there are only random moves, and `onFailure` hears of it. */
  constructor(private readonly onFailure: () => void) {}

  take(name: ScramblerName): Move[] | Promise<Move[]> {
    const scramble = this.prepare(name);
    this.next.delete(name);
    void this.prepare(name);
    return scramble;
  }

  prepare(name: ScramblerName): Move[] | Promise<Move[]> {
    const coming = this.next.get(name) ?? this.make(name);
    this.next.set(name, coming);
    if (coming instanceof Promise)
      void coming.then((moves) => this.next.get(name) === coming && this.next.set(name, moves));
    return coming;
  }

  private make(name: ScramblerName): Promise<Move[]> {
    return this.helper.scramble(name).catch(() => {
      this.onFailure();
      return randomMovesScramble(secureRandom);
    });
  }
}
