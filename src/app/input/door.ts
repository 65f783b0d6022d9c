import { signal } from '@preact/signals-core';
import type { Move } from '../../cube/move.ts';
import type { Command } from '../../notation/line.ts';
import type { Source } from '../../timeline/attempt.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import { type Input, turnInput } from '../game/input.ts';
import type { Navigation } from '../navigation.ts';
import type { Stop } from '../ports.ts';
import { type View, VIEW_ACTIONS } from '../view.ts';
import { type Action, type KeyPress, meaningOf } from './keys.ts';

/** The one way in. Keys, drags, typed lines and buttons all reach the active activity through `send`. */
export class Door {
  private view: View | undefined;
  /** Each new value asks the page to move the focus. */
  readonly focus = signal<{ target: 'cube' | 'moves-box' } | undefined>();

  constructor(
    private readonly needs: Needs<'preferences' | 'messages' | 'time'>,
    private readonly navigation: Navigation,
    private readonly handOver: (screen: 'solve') => void,
  ) {}

  get game(): Game | undefined {
    return this.navigation.activity.value?.game;
  }

  get takesEveryKey(): boolean {
    return this.navigation.activity.value?.takesEveryKey ?? false;
  }

  get takesSpace(): boolean {
    return this.navigation.activity.value?.takesSpace ?? false;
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
    return this.navigation.activity.value?.takeLine?.(text) ?? false;
  }

  turn(move: Move, source: Source, at = this.needs.time.now()): void {
    this.send(turnInput(move, source, at));
  }

  /** Does what a key, a button or a typed word asks for. */
  perform(action: Action | Command): void {
    this.game?.closeToSuffix();
    const viewAction = VIEW_ACTIONS.find((name) => name === action);
    if (viewAction) this.view?.act(viewAction);
    if (action === 'scramble' || action === 'reset' || action === 'undo' || action === 'redo')
      this.send({ type: action });
    if (action === 'type' && this.game) this.focus.value = { target: 'moves-box' };
    if (action === 'help') this.needs.messages.openSheet('keys');
    if (action === 'quit') this.game?.inOrder(() => this.needs.messages.openSheet('summary'));
    if (action === 'solve') this.handOver('solve');
  }

  /** Back to the cube, also from a sheet that is still loading. */
  escape(): void {
    this.needs.messages.closeSheet();
    this.focus.value = { target: 'cube' };
  }

  /** Says whether the key was taken. */
  keyDown(press: KeyPress): boolean {
    let isTaken = false;
    this.navigation.withActivity((activity) => {
      isTaken = activity.keyDown?.(press) || this.usualKey(press, activity);
    });
    return isTaken;
  }

  keyUp(press: KeyPress): boolean {
    let isTaken = false;
    this.navigation.withActivity((activity) => {
      isTaken = activity.keyUp?.(press) ?? false;
    });
    return isTaken;
  }

  private usualKey(press: KeyPress, activity: Activity): boolean {
    const meaning = meaningOf(press, this.needs.preferences.settings.value);
    // With no cube, Space and the arrows are left to scroll the page.
    if (!meaning || (meaning !== 'help' && !activity.game && !activity.take)) return false;
    if (press.repeat) return true;
    if (typeof meaning === 'string') this.perform(meaning);
    else if ('suffix' in meaning) this.send({ type: 'amend', suffix: meaning.suffix });
    else this.turn(meaning, 'key', press.at);
    return true;
  }
}
