import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Timing } from '../../practice/solve.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Change } from '../game/change.ts';
import type { Game, GameOptions } from '../game/game.ts';
import type { Input } from '../input/input.ts';
import type { KeyPress } from '../input/keys.ts';
import { type Stop, together } from '../ports.ts';
import { IDLE, type Phase } from './phase.ts';
import { Stackmat, type TimingRules } from './stackmat.ts';

export type TimingNeeds = Needs<'time' | 'keepAwake' | 'newGame'>;

/** What the timer and the drill share. With a real cube the pad works the clock; on screen, the cube's turns do. */
export abstract class TimedActivity implements Activity {
  readonly takesSpace = true;
  readonly phase = signal<Phase>(IDLE);
  readonly isReal: ReadonlySignal<boolean>;
  readonly screenCube: Game;
  readonly stackmat: Stackmat;

  constructor(
    private readonly timing: TimingNeeds,
    mode: () => 'real' | 'screen',
    cube: Pick<GameOptions, 'usualScheme' | 'scramble'>,
  ) {
    this.isReal = computed(() => mode() === 'real');
    this.screenCube = timing.newGame({ ...cube, quiet: true, onChange: (change) => this.follow(change) });
    this.stackmat = new Stackmat(timing.time, this.phase, {
      rules: () => this.rules(),
      canStart: () => this.hasScramble(),
      onBegin: () => this.begin(),
      onStop: (timed) => this.finishReal(timed),
    });
  }

  get game(): Game | undefined {
    return this.isReal.value ? undefined : this.screenCube;
  }

  get pad(): Stackmat | undefined {
    return this.isReal.value ? this.stackmat : undefined;
  }

  enter(): Stop {
    return together(this.timing.keepAwake(), () => this.leave());
  }

  take(input: Input): void {
    if (input.type === 'next' || input.type === 'back') this.step(input.type);
    else if (input.type === 'give-up') this.giveUp();
    else if (input.type === 'cancel-inspection') this.stackmat.cancel();
    else if (this.pad) this.pad.take(input);
    else if (input.type === 'scramble' || input.type === 'press') this.nextOnScreen();
    else this.screenCube.take(input);
  }

  keyDown(press: KeyPress): boolean {
    if (press.key === 'Escape' && this.phase.value.name === 'inspecting') this.stackmat.cancel();
    return this.pad?.keyDown(press) ?? false;
  }

  keyUp(press: KeyPress): boolean {
    return this.pad?.keyUp(press) ?? false;
  }

  /** Out of sight, nobody could stop a real cube's clock, and an inspection would run into a DNF. */
  protected leave(): void {
    if (this.isReal.peek() || this.phase.peek().name === 'inspecting') this.stackmat.giveUp();
  }

  /** A real cube's scramble is recorded with its time, so it must not change during the attempt. */
  private step(way: 'next' | 'back'): void {
    if (this.isReal.value && this.phase.value.name === 'idle') this.changeScramble(way);
    else if (!this.isReal.value && way === 'next') this.nextOnScreen();
  }

  abstract giveUp(): void;
  protected abstract rules(): TimingRules;
  protected abstract hasScramble(): boolean;
  /** An attempt has begun. */
  protected abstract begin(): void;
  protected abstract finishReal(timing: Timing): void;
  protected abstract changeScramble(way: 'next' | 'back'): void;
  /** Space, Next or Scramble asks for the next cube on screen. */
  protected abstract nextOnScreen(): void;
  protected abstract follow(change: Change): void;
}
