import { signal } from '@preact/signals-core';
import type { Move } from '../../cube/move.ts';
import { format } from '../../notation/format.ts';
import { DNF } from '../../practice/solve.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import { isChord, type KeyPress } from '../input/keys.ts';
import { Latest } from '../latest.ts';
import type { Stop } from '../ports.ts';
import type { TimedSolve } from './logbook.ts';
import { IDLE, type Phase, started } from './phase.ts';

export interface TimerOwner {
  readonly inspects: () => boolean;
  readonly record: (solve: TimedSolve) => void;
}

/** Times solves of a real cube, from the time stamps of the input. It has no cube for keys to turn. */
export class RealTimer implements Activity {
  readonly phase = signal<Phase>(IDLE);
  readonly scramble = signal<readonly Move[] | undefined>();
  private readonly latest = new Latest();

  constructor(
    private readonly needs: Needs<'time' | 'scrambles' | 'keepAwake'>,
    private readonly owner: TimerOwner,
  ) {}

  get takesEveryKey(): boolean {
    return this.phase.value.name === 'running';
  }

  enter(): Stop {
    const letSleep = this.needs.keepAwake();
    if (!this.scramble.value) void this.nextScramble();
    return () => {
      letSleep();
      // An inspection that is out of sight would run into a DNF.
      if (this.phase.value.name !== 'running') this.phase.value = IDLE;
    };
  }

  keyDown(press: KeyPress): boolean {
    const isOurs = this.takesEveryKey || (press.key === ' ' && !isChord(press));
    if (isOurs && !press.repeat) this.press(press.at);
    if (!isOurs && press.key === 'Escape') this.phase.value = IDLE;
    return isOurs;
  }

  keyUp({ key, at }: KeyPress): boolean {
    if (key === ' ') this.release(at);
    return key === ' ';
  }

  /** Space or a finger goes down. */
  press(at: number): void {
    const { name, since } = this.phase.value;
    if (name === 'running') this.finish(at);
    else if (this.scramble.value) this.phase.value = { name: 'ready', since };
  }

  release(at: number): void {
    const phase = this.phase.value;
    if (phase.name !== 'ready') return;
    const beginsInspection = phase.since === undefined && this.owner.inspects();
    this.phase.value = beginsInspection ? { name: 'inspecting', since: at } : started(phase, at);
  }

  /** The press turned out to be a swipe, or the window lost the focus. */
  cancelPress(): void {
    const { name, since } = this.phase.value;
    if (name === 'ready') this.phase.value = since === undefined ? IDLE : { name: 'inspecting', since };
  }

  /** A solve that has begun is kept as a DNF, since nothing may be lost. */
  giveUp(): void {
    this.finish(this.needs.time.now(), DNF);
    this.phase.value = IDLE;
  }

  useScramble(moves: readonly Move[]): void {
    this.latest.drop();
    this.scramble.value = moves;
  }

  async nextScramble(): Promise<void> {
    const isLatest = this.latest.ask();
    const scramble = this.needs.scrambles.take('random-state');
    this.scramble.value = undefined;
    const moves = scramble instanceof Promise ? await scramble : scramble;
    if (isLatest()) this.scramble.value = moves;
  }

  private finish(at: number, penalty?: number): void {
    const phase = this.phase.value;
    if (phase.name !== 'running') return;
    const scramble = format(this.scramble.value ?? []);
    this.phase.value = IDLE;
    this.owner.record({
      ms: at - phase.since,
      penalty: penalty ?? phase.penalty,
      scramble,
      moves: '',
      assisted: false,
    });
    void this.nextScramble();
  }
}
