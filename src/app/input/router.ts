import { signal } from '@preact/signals-core';
import type { Move } from '../../cube/move.ts';
import type { Command } from '../../notation/line.ts';
import type { Source } from '../../timeline/attempt.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import type { Navigation } from '../navigation.ts';
import type { Stop } from '../ports.ts';
import { type View, VIEW_ACTIONS, type ViewAction } from '../view.ts';
import { DoublePressFilter, type PointerPress } from './double-press.ts';
import { type Input, type PadInput, turnInput } from './input.ts';
import { type Action, type KeyPress, meaningOf, SPACE, stepOf } from './keys.ts';

/** In a text box, a Space that is down for this long is meant for the timer. Slow typing stays well under it. */
const HELD_SPACE_MS = 1000;

type FocusTarget = 'cube' | 'moves-box';

/** Keys, drags, taps, typed lines and buttons all reach the active activity through `send`. */
export class InputRouter {
  /** Each new value asks the page to move the focus. */
  readonly focus = signal<{ target: FocusTarget } | undefined>();
  private view: View | undefined;
  private stopWatchingSpace: Stop | undefined;
  private readonly presses = new DoublePressFilter();
  private readonly actions: Record<Exclude<Action | Command, ViewAction>, () => void> = {
    scramble: () => this.send({ type: 'scramble' }),
    reset: () => this.send({ type: 'reset' }),
    undo: () => this.send({ type: 'undo' }),
    redo: () => this.send({ type: 'redo' }),
    type: () => this.focusMovesBox(),
    help: () => this.needs.messages.openSheet('keys'),
    quit: () => this.openSummary(),
    solve: () => this.handOver('solve'),
  };

  constructor(
    private readonly needs: Needs<'preferences' | 'messages' | 'time'>,
    private readonly navigation: Navigation,
    private readonly handOver: (screen: 'solve') => void,
  ) {}

  get game(): Game | undefined {
    return this.activity?.game;
  }

  get takesEveryKey(): boolean {
    return this.activity?.pad?.takesEveryKey ?? false;
  }

  get takesSpace(): boolean {
    return this.activity?.takesSpace ?? false;
  }

  private get activity(): Activity | undefined {
    return this.navigation.activity.value;
  }

  /** The camera's keys go to the 3D picture, while there is one. */
  attach(view: View): Stop {
    this.view = view;
    return () => {
      if (this.view === view) this.view = undefined;
    };
  }

  send(input: Input): void {
    this.navigation.withActivity((activity) => {
      if (activity.take) activity.take(input);
      else activity.game?.take(input);
    });
  }

  takeLine(text: string): boolean {
    return this.activity?.takeLine?.(text) ?? false;
  }

  turn(move: Move, source: Source, at = this.needs.time.now()): void {
    this.send(turnInput(move, source, at));
  }

  /** Does what a key, a button or a typed word asks for. */
  perform(action: Action | Command): void {
    this.game?.closeToSuffix();
    this.activity?.closeToSuffix?.();
    if (isViewAction(action)) this.view?.act(action);
    else this.actions[action]();
  }

  /** Back to the cube, also from a sheet that is still loading. */
  escape(): void {
    this.needs.messages.closeSheet();
    this.askFocus('cube');
  }

  /** Says whether the key was taken. */
  keyDown(press: KeyPress): boolean {
    let isTaken = false;
    this.navigation.withActivity((activity) => {
      isTaken = activity.keyDown?.(press) || this.stepKey(press, activity) || this.usualKey(press, activity);
    });
    return isTaken;
  }

  keyUp(press: KeyPress): boolean {
    let isTaken = false;
    this.stopWatchingSpace?.();
    this.navigation.withActivity((activity) => {
      isTaken = activity.keyUp?.(press) ?? false;
    });
    return isTaken;
  }

  /** A key is down in a text box beside the timer. A Space that stays down takes back what it typed, and arms the timer. */
  keyDownInText({ key, at }: Pick<KeyPress, 'key' | 'at'>, takeBackTyping: () => void): void {
    this.stopWatchingSpace?.();
    if (key === 'Enter') this.escape();
    if (key !== ' ' || !this.takesSpace) return;
    this.stopWatchingSpace = this.needs.time.later(() => {
      takeBackTyping();
      this.escape();
      this.send({ type: 'press', hand: SPACE, at });
    }, HELD_SPACE_MS);
  }

  /** Every press on the page comes here first. Says whether it may go on to the control under it. */
  pointerDown(press: PointerPress): boolean {
    if (!this.activity?.pad?.takesEveryPress(press.at)) return this.presses.accepts(press);
    this.presses.noteIntercepted(press);
    this.pressPad(press.id, press.at);
    return false;
  }

  pressPad(pointer: number, at: number): void {
    this.sendToPad({ type: 'press', hand: handOf(pointer), at });
  }

  pointerUp(pointer: number, at: number): void {
    this.presses.release(pointer, at);
    this.sendToPad({ type: 'release', hand: handOf(pointer), at });
  }

  /** Something was typed or chosen, so the next press is not the second half of the last. */
  separatePresses(): void {
    this.presses.forget();
  }

  /** A press has become a scroll, or the window has lost the focus. */
  cancelPresses(): void {
    this.stopWatchingSpace?.();
    this.sendToPad({ type: 'cancel-press' });
  }

  private sendToPad(input: PadInput): void {
    if (this.activity?.pad) this.send(input);
  }

  /** It waits for a scramble that is on its way, and by then the person may be on another screen. */
  private openSummary(): void {
    if (this.activity?.hasNoSummary) return;
    const { game } = this;
    game?.inOrder(() => game === this.game && this.needs.messages.openSheet('summary'));
  }

  private focusMovesBox(): void {
    if (this.game) this.askFocus('moves-box');
  }

  private askFocus(target: FocusTarget): void {
    this.activity?.showControls?.();
    this.focus.value = { target };
  }

  private stepKey(press: KeyPress, { hasSteps }: Activity): boolean {
    const type = hasSteps ? stepOf(press) : undefined;
    if (type && !press.repeat) this.send({ type });
    return type !== undefined;
  }

  private usualKey(press: KeyPress, activity: Activity): boolean {
    const meaning = meaningOf(press, this.needs.preferences.settings.value);
    const showsCube = activity.game !== undefined || activity.overlay?.value !== undefined;
    // With no cube, Space and the arrows are left to scroll the page.
    if (!meaning || (meaning !== 'help' && !showsCube)) return false;
    if (press.repeat) return true;
    if (typeof meaning === 'string') this.perform(meaning);
    else if ('suffix' in meaning) this.send({ type: 'amend', suffix: meaning.suffix });
    else this.turn(meaning, 'key', press.at);
    return true;
  }
}

function isViewAction(action: string): action is ViewAction {
  return VIEW_ACTIONS.some((name) => name === action);
}

function handOf(pointer: number): string {
  return `pointer ${pointer}`;
}
