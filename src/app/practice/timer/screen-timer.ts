import { signal } from '@preact/signals-core';
import { isSolved } from '../../../cube/cube.ts';
import { isRotation, type Move } from '../../../cube/move.ts';
import { format } from '../../../notation/format.ts';
import { formatTimedMoves } from '../../../practice/replay.ts';
import { DNF } from '../../../practice/solve.ts';
import type { TimedMove } from '../../../timeline/attempt.ts';
import type { Activity } from '../../activity.ts';
import type { Needs } from '../../context.ts';
import type { Change } from '../../game/change.ts';
import type { Game } from '../../game/game.ts';
import type { Input } from '../../input/input.ts';
import type { KeyPress } from '../../input/keys.ts';
import { type Stop, together } from '../../ports.ts';
import { IDLE, type Phase, started } from './phase.ts';
import type { TimerOwner } from './real-timer.ts';

interface Made {
  readonly setup: readonly Move[];
  readonly moves: TimedMove[];
  assisted: boolean;
}

/** Times solves of the cube on screen: a scramble arms it, the first turn starts it, and the solved cube stops it. */
export class ScreenTimer implements Activity {
  readonly game: Game;
  readonly takesSpace = true;
  readonly phase = signal<Phase>(IDLE);
  private made: Made = { setup: [], moves: [], assisted: false };

  constructor(
    private readonly needs: Needs<'time' | 'scrambles' | 'newGame' | 'privateStorage' | 'keepAwake'>,
    private readonly owner: TimerOwner,
  ) {
    this.game = needs.newGame({
      key: 'cubist.timer-game',
      storage: needs.privateStorage,
      quiet: true,
      scramble: () => needs.scrambles.take('random-state'),
      onChange: (change) => this.follow(change),
    });
  }

  enter(): Stop {
    // An inspection that is out of sight would run into a DNF.
    return together(this.needs.keepAwake(), () => this.cancelInspection());
  }

  keyDown({ key }: KeyPress): boolean {
    if (key === 'Escape') this.cancelInspection();
    return false;
  }

  /** No scramble goes over a solve that is running, or over one that is still on its way. */
  take(input: Input): void {
    const isInTheWay = this.phase.value.name === 'running' || this.game.waiting;
    if (input.type !== 'scramble' && input.type !== 'press') this.game.take(input);
    else if (!isInTheWay) this.game.take({ type: 'scramble' });
  }

  handedOver(): void {
    this.made.assisted = true;
  }

  /** A solve that has begun is kept as a DNF, since nothing may be lost. */
  giveUp(): void {
    this.finish(this.needs.time.now(), DNF);
    this.phase.value = IDLE;
  }

  private cancelInspection(): void {
    if (this.phase.value.name === 'inspecting') this.phase.value = IDLE;
  }

  private follow(change: Change): void {
    if (change.type === 'opened') return this.open(change.by === 'scramble');
    if (this.phase.value.name === 'idle') return;
    // A typed line takes no time, so it cannot be raced.
    const isLine = change.type === 'turned' && change.source === 'line' && !change.moves.every(isRotation);
    if (change.type === 'stepped' || isLine) this.made.assisted = true;
    if (change.type === 'turned' && change.amends) this.made.moves.pop();
    this.turn(change.moves, change.type === 'turned' ? change.at : this.needs.time.now());
  }

  private open(isScramble: boolean): void {
    this.giveUp();
    if (!isScramble) return;
    const ready = this.arm();
    this.game.queue.afterwards(() => {
      if (this.phase.peek() === ready && this.owner.rules().inspection)
        this.phase.value = { name: 'inspecting', since: this.needs.time.now() };
    });
  }

  private arm(): Phase {
    this.owner.onBegin();
    this.made = { setup: this.game.timeline.value.recording.setup, moves: [], assisted: false };
    this.phase.value = { name: 'ready' };
    return this.phase.value;
  }

  private turn(moves: readonly Move[], at: number): void {
    if (this.phase.value.name !== 'running' && !moves.every(isRotation))
      this.phase.value = started(this.phase.value, at);
    const phase = this.phase.value;
    const ms = phase.name === 'running' ? at - phase.since : 0;
    for (const move of moves) this.made.moves.push({ move, ms });
    if (isSolved(this.game.moment.value.cube)) this.finish(at);
  }

  private finish(at: number, penalty?: number): void {
    const phase = this.phase.value;
    if (phase.name !== 'running') return;
    const { setup, moves, assisted } = this.made;
    this.phase.value = IDLE;
    const result = { ms: at - phase.since, penalty: penalty ?? phase.penalty, assisted };
    this.owner.record({ ...result, scramble: format(setup), moves: formatTimedMoves(moves) });
  }
}
