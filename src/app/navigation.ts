import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { fieldsOf } from '../timeline/link.ts';
import type { Activity, Handover, Screen, ScreenName } from './activity.ts';
import { AddressBar, type HistoryEntry } from './address-bar.ts';
import type { Context } from './context.ts';
import { Lazy } from './lazy.ts';
import type { LearnScreen } from './learn/learn.ts';
import { addressOf, fieldsIn, fragmentOf, screenIn } from './link.ts';
import type { PlayScreen } from './play/play.ts';
import type { HistoryState, Stop } from './ports.ts';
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

/** Which screen, page and sheet are shown, and so which activity is active. */
export class Navigation {
  readonly screens: { readonly [Name in ScreenName]: Lazy<Screens[Name]> };
  readonly shown = signal<ScreenName>('play');
  /** There is none while its code is on its way. */
  readonly screen = computed((): Screen | undefined => this.screens[this.shown.value].part.value);
  readonly activity = computed(() => this.screen.value?.activity.value);
  /** The fragment that names the screen and its page. */
  readonly address = computed(() => addressOf(this.shown.value, this.screen.value?.page?.value));
  private readonly addressBar: AddressBar;
  /** What closes each sheet that a screen has open. */
  private readonly sheets = signal<readonly (() => void)[]>([]);
  /** What waits for a screen to load. */
  private readonly waiting = new Map<ScreenName, Handover>();

  constructor(
    private readonly context: Context,
    play: PlayScreen,
  ) {
    this.addressBar = new AddressBar(context.address);
    this.screens = {
      play: Lazy.of(play),
      solve: this.lazy(async () => (await import('./solve/solve.ts')).SolveScreen),
      learn: this.lazy(async () => (await import('./learn/learn.ts')).LearnScreen),
      practice: this.lazy(async () => (await import('./practice/practice.ts')).PracticeScreen),
      studio: this.lazy(async () => (await import('./studio/studio.ts')).StudioScreen),
    };
    effect(() => this.enterActivity());
    effect(() => this.addressBar.show(this.historyEntry()));
  }

  /**
   * The browser has moved to an address. One that was visited before has a state, and with no page it means the
   * screen's first. A new one with no page means the page where the screen was left.
   */
  arrive(address: string, state: HistoryState | undefined, openLink: () => void): void {
    const fields = fieldsIn(address);
    const [screen, page] = [screenIn(fields), fields.get('page') ?? (state && '')];
    const step = { screen, fragment: addressOf(screen, page), hasSheet: state?.hasSheet ?? false };
    if (this.addressBar.arrive(step, state !== undefined))
      batch(() => {
        this.closeSheets();
        this.go(screen, { page });
        openLink();
      });
    this.addressBar.show(this.historyEntry());
  }

  /** If the screen has failed to load, this tries again. */
  go(name: ScreenName, handover?: Handover): void {
    if (handover) this.waiting.set(name, { ...this.waiting.get(name), ...handover });
    batch(() => {
      if (name !== this.shown.peek()) this.leaveScreen();
      this.shown.value = name;
      this.screens[name].use((screen: Screen) => this.deliver(name, screen));
    });
  }

  /** While a sheet is open it is a step of the browser's history, so Back closes it. */
  addSheet(close: () => void): Stop {
    this.sheets.value = [...this.sheets.peek(), close];
    return () => {
      this.sheets.value = this.sheets.peek().filter((other) => other !== close);
    };
  }

  /** What is done while a screen loads waits for it, and reaches no other. */
  withActivity(callback: (activity: Activity) => void): void {
    const name = this.shown.peek();
    this.screens[name].use((screen: Screen) => {
      if (name === this.shown.peek()) callback(screen.activity.peek());
    });
  }

  private lazy<Made>(fetchClass: () => Promise<new (context: Context) => Made>): Lazy<Made> {
    return new Lazy(async () => new (await fetchClass())(this.context), this.context.reload);
  }

  private enterActivity(): Stop {
    const activity = this.activity.value;
    const leave = untracked(() => activity?.enter?.());
    return () => {
      leave?.();
      activity?.game?.rest();
    };
  }

  private historyEntry(): HistoryEntry {
    const screen = this.shown.value;
    const isProvisional = this.screen.value === undefined;
    const hasSheet = this.sheets.value.length > 0 || this.context.messages.sheet.value !== undefined;
    const fragment = isProvisional ? this.addressWhileLoading(screen) : this.address.value;
    return { screen, fragment, hasSheet, isProvisional };
  }

  /** A reload may be what mends a failure to load, and must not lose the cube that was on its way. */
  private addressWhileLoading(name: ScreenName): string {
    const { timeline, page, ...given } = this.waiting.get(name) ?? {};
    const hasFailed = this.screens[name].failed.value;
    const fields =
      hasFailed && (given.fields ?? (timeline && fieldsOf(timeline, timeline.recording.scheme ?? 'wca')));
    return fields ? fragmentOf(fields, name) : addressOf(name, page);
  }

  private leaveScreen(): void {
    this.context.messages.clearToast();
    this.closeSheets();
  }

  private closeSheets(): void {
    const sheets = this.sheets.peek();
    this.sheets.value = [];
    for (const close of sheets) close();
    this.context.messages.closeSheet();
  }

  private deliver(name: ScreenName, screen: Screen): void {
    const handover = this.waiting.get(name);
    this.waiting.delete(name);
    if (handover?.page !== undefined) screen.openPage?.(handover.page);
    if (handover) screen.receive(handover);
  }
}
