import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Cube } from '../../cube/cube.ts';
import type { Activity } from '../activity.ts';
import type { PracticeChoices } from './choices.ts';
import type { Change } from '../game/change.ts';
import type { Game, GameOptions } from '../game/game.ts';
import type { Input } from '../input/input.ts';
import type { KeyPress } from '../input/keys.ts';
import { type Stop, together } from '../ports.ts';
import { IDLE, type Phase } from './phase.ts';
import {
  type RealResult,
  SmartTiming,
  type TimingNeeds,
  type SmartTimingOwner,
  type Target,
} from './smart-timing.ts';
import { Stackmat, type TimingRules } from './stackmat.ts';

/** What the timer and the drill share. With a real cube the pad works the clock; a smart cube, or the one on screen, does so by its turns. */
export abstract class TimedActivity implements Activity {
  readonly phase = signal<Phase>(IDLE);
  readonly isReal: ReadonlySignal<boolean>;
  readonly screenCube: Game;
  readonly stackmat: Stackmat;
  readonly smart: SmartTiming;

  constructor(
    private readonly timing: TimingNeeds,
    choices: () => Pick<PracticeChoices, 'mode' | 'sounds'>,
    cube: Pick<GameOptions, 'usualScheme' | 'scramble'>,
  ) {
    this.isReal = computed(() => choices().mode === 'real' || this.smart.isInUse.value);
    this.screenCube = timing.newGame({ ...cube, quiet: true, onChange: (change) => this.follow(change) });
    this.stackmat = new Stackmat(timing.time, this.phase, {
      rules: () => ({ ...this.rules(), ...(this.smart.isTiming.value && { phases: 1 }) }),
      canStart: () => this.hasScramble(),
      onBegin: () => this.begin(),
      onStop: (timed) => batch(() => this.finishReal(this.smart.withMoves(timed))),
    });
    this.smart = new SmartTiming(timing, this.phase, this.asSmartOwner(choices));
  }

  get takesSpace(): boolean {
    return !this.smart.isInUse.value || this.pad !== undefined;
  }

  get game(): Game | undefined {
    return this.isReal.value ? undefined : this.screenCube;
  }

  /** It stands in for a smart cube that has dropped out in mid-solve. */
  get pad(): Stackmat | undefined {
    const isByHand = !this.smart.isInUse.value || this.smart.hasDroppedOut.value;
    return this.isReal.value && isByHand ? this.stackmat : undefined;
  }

  enter(): Stop {
    return together(this.timing.keepAwake(), this.smart.enter(), () => this.leave());
  }

  take(input: Input): void {
    if (input.type === 'smart-turn' || input.type === 'smart-jump') this.smart.take(input);
    else if (input.type === 'next' || input.type === 'back') this.step(input.type);
    else if (input.type === 'give-up') this.giveUp();
    else if (input.type === 'cancel-inspection') this.cancelInspection();
    else if (this.isReal.value) this.pad?.take(input);
    else if (input.type === 'scramble' || input.type === 'press') this.nextOnScreen();
    else this.screenCube.take(input);
  }

  keyDown(press: KeyPress): boolean {
    if (press.key === 'Escape' && this.phase.value.name === 'inspecting') this.cancelInspection();
    else if (press.key === 'Escape' && this.smart.isTiming.value) this.giveUp();
    return this.pad?.keyDown(press) ?? false;
  }

  keyUp(press: KeyPress): boolean {
    return this.pad?.keyUp(press) ?? false;
  }

  /** Out of sight, nobody could stop a real cube's clock, and an inspection would run into a DNF. */
  protected leave(): void {
    if (this.isReal.peek() || this.phase.peek().name === 'inspecting') this.stackmat.giveUp();
  }

  private asSmartOwner(choices: () => Pick<PracticeChoices, 'sounds'>): SmartTimingOwner {
    return {
      target: () => this.target(),
      inspects: () => this.rules().inspection,
      hasSounds: () => choices().sounds,
      onBegin: () => this.begin(),
      onChange: (held) => this.followSmart(held),
      onStop: (result) => this.finishReal(result),
    };
  }

  /** A smart cube would be inspected again at once, so it goes on to the next scramble. */
  private cancelInspection(): void {
    if (this.smart.isInUse.value && this.phase.value.name === 'inspecting') this.changeScramble('next');
    else this.stackmat.cancel();
  }

  /** A real cube's scramble is recorded with its time, so it must not change during the attempt. */
  private step(way: 'next' | 'back'): void {
    const { name, since } = this.phase.value;
    const isFree = this.smart.isInUse.value ? since === undefined : name === 'idle';
    if (this.isReal.value && isFree) this.changeScramble(way);
    else if (!this.isReal.value && way === 'next') this.nextOnScreen();
  }

  abstract giveUp(): void;
  protected abstract rules(): TimingRules;
  protected abstract hasScramble(): boolean;
  /** An attempt has begun. */
  protected abstract begin(): void;
  protected abstract finishReal(result: RealResult): void;
  /** What a smart cube is to be led to. */
  protected abstract target(): Target | undefined;
  protected abstract followSmart(cube: Cube): void;
  protected abstract changeScramble(way: 'next' | 'back'): void;
  /** Space, Next or Scramble asks for the next cube on screen. */
  protected abstract nextOnScreen(): void;
  protected abstract follow(change: Change): void;
}
