import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { fieldsOf } from '../timeline/link.ts';
import type { Activity, Handover, Screen, ScreenName } from './activity.ts';
import type { Context } from './context.ts';
import { Lazy } from './lazy.ts';
import type { LearnScreen } from './learn/learn.ts';
import { fragmentOf } from './link.ts';
import type { PlayScreen } from './play/play.ts';
import type { PracticeScreen } from './practice/practice.ts';
import type { SolveScreen } from './solve/solve.ts';

import type { StudioScreen } from './studio/studio.ts';

export interface Screens {
  readonly play: PlayScreen;
  readonly solve: SolveScreen;
  readonly learn: LearnScreen;
  readonly practice: PracticeScreen;
  readonly studio: StudioScreen;
}

/** Which screen is shown, and so which activity is active. */
export class Navigation {
  readonly screens: { readonly [Name in ScreenName]: Lazy<Screens[Name]> };
  readonly shown = signal<ScreenName>('play');
  /** There is none while the screen's code is on its way. */
  readonly activity = computed(() => this.screens[this.shown.value].part.value?.activity.value);
  /** What is waiting for a screen to load, and whether it has been put back in the address. */
  private readonly arrivals = new Map<ScreenName, Handover & { isInAddress?: boolean }>();

  constructor(
    private readonly context: Context,
    play: PlayScreen,
  ) {
    this.screens = {
      play: Lazy.of(play),
      solve: this.lazy('solve', async () => (await import('./solve/solve.ts')).SolveScreen),
      learn: this.lazy('learn', async () => (await import('./learn/learn.ts')).LearnScreen),
      practice: this.lazy('practice', async () => (await import('./practice/practice.ts')).PracticeScreen),
      studio: this.lazy('studio', async () => (await import('./studio/studio.ts')).StudioScreen),
    };
    effect(() => {
      const activity = this.activity.value;
      return untracked(() => enter(activity));
    });
  }

  /** For a screen that the address already names. If it has failed to load, this tries again. */
  show(name: ScreenName, arrival?: Handover): void {
    if (arrival) this.arrivals.set(name, arrival);
    batch(() => {
      if (name !== this.shown.peek()) this.context.messages.clearToast();
      this.shown.value = name;
      this.screens[name].use((screen: Screen) => this.deliver(name, screen));
    });
  }

  go(name: ScreenName, arrival?: Handover): void {
    if (name !== this.shown.peek()) this.context.address.push(`#screen=${name}`);
    this.show(name, arrival);
  }

  /** What is done while a screen loads waits for it, and reaches no other. */
  withActivity(callback: (activity: Activity) => void): void {
    const name = this.shown.peek();
    this.screens[name].use((screen: Screen) => {
      if (name === this.shown.peek()) callback(screen.activity.peek());
    });
  }

  private lazy<Made>(
    name: ScreenName,
    fetchClass: () => Promise<new (context: Context) => Made>,
  ): Lazy<Made> {
    const make = async (): Promise<Made> => new (await fetchClass())(this.context);
    return new Lazy(make, (cause) => {
      this.putBackInAddress(name);
      this.context.reload(cause);
    });
  }

  /** A reload may be what mends the failure, and must not lose the cube that was on its way. */
  private putBackInAddress(name: ScreenName): void {
    const arrival = this.arrivals.get(name);
    const { timeline } = arrival ?? {};
    const fields = arrival?.fields ?? (timeline && fieldsOf(timeline, timeline.recording.scheme ?? 'wca'));
    if (!fields || name !== this.shown.peek()) return;
    this.arrivals.set(name, { ...arrival, isInAddress: true });
    this.context.address.replace(fragmentOf(fields, name));
  }

  private deliver(name: ScreenName, screen: Screen): void {
    const arrival = this.arrivals.get(name);
    this.arrivals.delete(name);
    if (arrival?.isInAddress && name === this.shown.peek()) this.context.address.replace(`#screen=${name}`);
    if (arrival) screen.receive(arrival);
  }
}

function enter(activity: Activity | undefined): () => void {
  const leave = activity?.enter?.();
  return () => {
    leave?.();
    activity?.game?.rest();
  };
}
