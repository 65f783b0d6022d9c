import type { Timing } from '../../../practice/solve.ts';
import { readTypedTime } from '../../../practice/typed-time.ts';
import type { Needs } from '../../context.ts';
import type { Stop } from '../../ports.ts';
import type { TimedSolve } from '../sessions.ts';
import { ScrambleList } from './scramble-list.ts';
import { Stackmat, type StackmatOwner } from './stackmat.ts';

export interface TimerOwner extends Pick<StackmatOwner, 'rules' | 'onBegin'> {
  readonly record: (solve: TimedSolve) => void;
}

/** Times solves of a real cube, each with the scramble on show. It has no cube for keys to turn. */
export class RealTimer extends Stackmat {
  readonly scrambles: ScrambleList;

  constructor(
    needs: Needs<'time' | 'keepAwake' | 'scrambles' | 'stored' | 'privateStorage'>,
    private readonly sessions: TimerOwner,
  ) {
    super(needs, {
      ...sessions,
      canStart: () => this.scrambles.moves.value !== undefined,
      onStop: (timing) => this.finish(timing),
    });
    this.scrambles = new ScrambleList(needs);
  }

  override enter(): Stop {
    if (!this.scrambles.moves.value) void this.scrambles.next();
    return super.enter();
  }

  /** A time from another timer. Says whether it could be read. */
  typeTime(text: string): boolean {
    const timing = readTypedTime(text);
    if (timing) this.cancel();
    if (timing) this.finish(timing);
    return timing !== undefined;
  }

  private finish(timing: Timing): void {
    const { scramble } = this.scrambles.state.value;
    this.sessions.record({ ...timing, scramble, moves: '', assisted: false });
    void this.scrambles.next();
  }
}
