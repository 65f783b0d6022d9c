import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { Activity, Arrival, Screen, ScreenName } from './activity.ts';
import type { Context } from './context.ts';
import { Lazy } from './lazy.ts';
import type { LearnScreen } from './learn/learn.ts';
import type { PlayScreen } from './play/play.ts';
import type { PracticeScreen } from './practice/practice.ts';
import type { SolveScreen } from './solve/solve.ts';

export interface Screens {
  readonly play: PlayScreen;
  readonly solve: SolveScreen;
  readonly learn: LearnScreen;
  readonly practice: PracticeScreen;
}

type LazyScreens = { readonly [Name in ScreenName]: Lazy<Screens[Name]> };

function lazyScreens(context: Context, play: PlayScreen): LazyScreens {
  const { reload } = context;
  return {
    play: Lazy.of(play),
    solve: new Lazy(async () => new (await import('./solve/solve.ts')).SolveScreen(context), reload),
    learn: new Lazy(async () => new (await import('./learn/learn.ts')).LearnScreen(context), reload),
    practice: new Lazy(
      async () => new (await import('./practice/practice.ts')).PracticeScreen(context),
      reload,
    ),
  };
}

/** Which screen is shown, and so which activity is active. */
export class Navigation {
  readonly screens: LazyScreens;
  readonly shown = signal<ScreenName>('play');
  /** There is none while the screen's code is on its way. */
  readonly activity = computed(() => this.screenNamed(this.shown.value).part.value?.activity.value);

  constructor(
    private readonly context: Context,
    play: PlayScreen,
  ) {
    this.screens = lazyScreens(context, play);
    effect(() => {
      const activity = this.activity.value;
      return untracked(() => enter(activity));
    });
  }

  /** For a screen that the address already names. */
  show(name: ScreenName, arrival?: Arrival): void {
    batch(() => {
      if (name !== this.shown.peek()) this.context.messages.clearToast();
      this.shown.value = name;
      this.screenNamed(name).use((screen) => arrival && screen.receive(arrival));
    });
  }

  go(name: ScreenName, arrival?: Arrival): void {
    if (name !== this.shown.peek()) this.context.address.push(name);
    this.show(name, arrival);
  }

  /** What is done while a screen loads waits for it, and reaches no other. */
  withActivity(callback: (activity: Activity) => void): void {
    const name = this.shown.peek();
    this.screenNamed(name).use((screen) => name === this.shown.peek() && callback(screen.activity.peek()));
  }

  private screenNamed(name: ScreenName): Pick<Lazy<Screen>, 'use'> & { part: { value: Screen | undefined } } {
    return this.screens[name];
  }
}

function enter(activity: Activity | undefined): () => void {
  const leave = activity?.enter?.();
  return () => {
    leave?.();
    activity?.game?.rest();
  };
}
