import type { Signal } from '@preact/signals-core';
import { DNF, type Timing } from '../../practice/solve.ts';
import { handle, type Input } from '../input/input.ts';
import { isChord, type KeyPress, SPACE } from '../input/keys.ts';
import type { Stop, Time } from '../ports.ts';
import { IDLE, type Phase, started } from './phase.ts';

export interface TimingRules {
  readonly holdMs: number;
  readonly inspection: boolean;
  readonly phases: number;
}

interface StackmatOwner {
  readonly rules: () => TimingRules;
  /** There is a scramble to time. */
  readonly canStart: () => boolean;
  readonly onBegin: () => void;
  readonly onStop: (timing: Timing) => void;
}

/** After a stop nothing starts for this long. */
const REST_MS = 500;
/** A contact that closes again within this time has bounced, or is the other hand coming down. */
const BOUNCE_MS = 100;
const MODIFIERS = /^(Shift|Control|Alt|AltGraph|Meta|OS|Super|Hyper|Fn|CapsLock|NumLock|ScrollLock)$/;
/** After a finger has stopped the clock, another that comes down anywhere is not meant for what is there. */
const SECOND_FINGER_MS = 300;

/** A competition timer, worked by keys and fingers and timed by their time stamps. A hand is a key or a pointer. */
export class Stackmat {
  /** The hand that arms the timer. */
  private starter = { hand: '', downAt: 0 };
  /** The hands that stopped the clock, or came down with them, and are not up yet. */
  private readonly stoppers = new Set<string>();
  private touchedAt = -Infinity;
  private restsUntil = -Infinity;
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly time: Time,
    private readonly phase: Signal<Phase>,
    private readonly owner: StackmatOwner,
  ) {}

  /** While this holds, a key or a touch does nothing else. */
  get takesEveryKey(): boolean {
    return this.phase.value.name === 'running' || this.stoppers.size > 0;
  }

  takesEveryPress(at: number): boolean {
    return this.takesEveryKey || at < this.touchedAt + SECOND_FINGER_MS;
  }

  take(input: Input): void {
    handle(
      {
        press: ({ hand, at }) => this.press(hand, at),
        release: ({ hand, at }) => this.release(hand, at),
        'cancel-press': () => this.letGo(),
      },
      input,
    );
  }

  keyDown(press: KeyPress): boolean {
    const isSpace = press.key === ' ';
    if (MODIFIERS.test(press.key) || (isChord(press) && !(isSpace && this.takesEveryKey))) return false;
    if (press.key === 'Escape' && this.phase.value.name !== 'running') this.cancel();
    const isOurs = isSpace || this.takesEveryKey;
    if (isOurs && !press.repeat) this.press(handOf(press), press.at);
    return isOurs;
  }

  keyUp(press: KeyPress): boolean {
    this.release(handOf(press), press.at);
    return press.key === ' ';
  }

  press(hand: string, at: number): void {
    const phase = this.phase.value;
    if (phase.name === 'running') return this.endPhase(phase, hand, at);
    // A hand that comes down has been up, even if that was never heard.
    this.stoppers.delete(hand);
    if (this.stoppers.size > 0) this.stoppers.add(hand);
    else if (at >= this.restsUntil && !isHeld(phase) && this.owner.canStart()) this.hold(hand, at);
  }

  release(hand: string, at: number): void {
    const phase = this.phase.value;
    if (this.stoppers.delete(hand)) this.restsUntil = Math.max(this.restsUntil, at + BOUNCE_MS);
    if (!isHeld(phase) || hand !== this.starter.hand) return;
    const { inspection, holdMs } = this.owner.rules();
    const beginsInspection = phase.since === undefined && inspection;
    if (!beginsInspection && at - this.starter.downAt < holdMs && phase.name !== 'ready') return this.letGo();
    this.stopWaiting?.();
    this.owner.onBegin();
    this.phase.value = beginsInspection ? { name: 'inspecting', since: at } : started(phase, at);
  }

  /** The press turned out to be a swipe, or the window lost the focus. No hand can be known to be down. */
  letGo(): void {
    const phase = this.phase.value;
    this.stopWaiting?.();
    this.stoppers.clear();
    if (isHeld(phase))
      this.phase.value = phase.since === undefined ? IDLE : { name: 'inspecting', since: phase.since };
  }

  /** Ends a hold or an inspection, but not a solve. */
  cancel(): void {
    this.letGo();
    if (this.phase.value.name !== 'running') this.phase.value = IDLE;
  }

  /** A solve that has begun is kept as a DNF, since nothing may be lost. */
  giveUp(): void {
    const phase = this.phase.value;
    this.letGo();
    this.phase.value = IDLE;
    if (phase.name === 'running')
      this.owner.onStop({ ms: this.time.now() - phase.since, penalty: DNF, abandoned: true });
  }

  private hold(hand: string, at: number): void {
    const { since } = this.phase.value;
    const { holdMs } = this.owner.rules();
    const getReady = (): void => {
      this.phase.value = { name: 'ready', since };
    };
    this.starter = { hand, downAt: at };
    this.phase.value = { name: holdMs > 0 ? 'holding' : 'ready', since };
    if (holdMs > 0) this.stopWaiting = this.time.later(getReady, at + holdMs - this.time.now());
  }

  /** Ends a phase, and with the last one the solve. */
  private endPhase(phase: Phase & { name: 'running' }, hand: string, at: number): void {
    const { since, splits, penalty } = phase;
    const ms = Math.floor(at - since);
    if (ms - (splits.at(-1) ?? 0) < BOUNCE_MS) return;
    if (splits.length + 1 < this.owner.rules().phases) {
      this.phase.value = { ...phase, splits: [...splits, ms] };
      return;
    }
    this.stoppers.add(hand);
    if (hand.startsWith('pointer')) this.touchedAt = at;
    this.restsUntil = at + REST_MS;
    this.phase.value = IDLE;
    this.owner.onStop({ ms, penalty, ...(splits.length > 0 && { splits: [...splits] }) });
  }
}

function isHeld({ name }: Phase): boolean {
  return name === 'holding' || name === 'ready';
}

function handOf({ key, code }: KeyPress): string {
  return key === ' ' ? SPACE : code || key;
}
