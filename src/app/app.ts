import { batch, effect, untracked } from '@preact/signals-core';
import { SHELL_TEXT } from '../text/en/shell.ts';

import type { Language } from '../text/language.ts';
import { fieldsOf } from '../timeline/link.ts';
import { newTimeline } from '../timeline/timeline.ts';
import type { ScreenName } from './activity.ts';
import type { Context } from './context.ts';
import { Announcer } from './game/announcer.ts';
import { newGame } from './game/games.ts';
import { SmartCube } from './smart/smart-cube.ts';
import { Scrambles } from './solver/scrambles.ts';
import { InputRouter } from './input/router.ts';
import { Typing } from './input/typing.ts';
import { fragmentOf, type Link, readLink } from './link.ts';
import { Lazy } from './lazy.ts';
import { Messages } from './messages.ts';
import { Navigation } from './navigation.ts';
import { PlayScreen } from './play/play.ts';
import type { HistoryState, Ports } from './ports.ts';
import { Preferences } from './settings/preferences.ts';
import type { EarlierEntry } from './storage/earlier-work.ts';
import { Stored } from './storage/stored.ts';
import { CubeLink } from './smart/cube-link.ts';

/** Chromium opens no longer address. */
const LONGEST_LINK = 2_000_000;

/** The whole application, with no page. */
export class App {
  readonly messages: Messages;
  readonly preferences: Preferences;
  readonly announcer: Announcer;
  readonly scrambles: Scrambles;
  readonly play: PlayScreen;
  readonly navigation: Navigation;
  readonly input: InputRouter;
  readonly typing: Typing;
  readonly cubeLink: CubeLink;
  /** The words for text and links that cannot be read, which most visits never need. */
  readonly errorWords = new Lazy(
    () => import('../text/errors.ts'),
    (cause) => this.ports.reload(cause),
  );
  readonly smartCube = new SmartCube((input) => this.input.send(input));

  constructor(
    private readonly ports: Ports,
    linkLanguage?: Language,
  ) {
    const stored: Context['stored'] = (key, read, storage = ports.storage) =>
      new Stored(key, read, storage, this.messages);
    this.messages = new Messages(ports);
    this.preferences = new Preferences({ ...ports, stored, messages: this.messages }, linkLanguage);
    this.announcer = new Announcer(ports.time);
    this.scrambles = new Scrambles(ports, this.messages);
    const context = this.context(stored);
    this.play = new PlayScreen(context);
    this.navigation = new Navigation(context, this.play);
    this.input = new InputRouter(context, this.navigation, (screen) => this.handOver(screen));
    this.typing = new Typing(context, this.input, (link) => this.follow(link));
    this.cubeLink = new CubeLink(context);
    effect(() => this.pauseForSummary());
  }

  /** The page has opened, or its address has changed. */
  openAddress(address: string, state?: HistoryState): void {
    this.navigation.arrive(address, state, () => this.openLink(address));
  }

  /** Takes a copy of the person's cube, colours and all, to another screen. */
  handOver(screen: 'solve' | 'learn'): void {
    const activity = this.navigation.activity.peek();
    const game = activity?.game;
    game?.inOrder(() => {
      activity?.handedOver?.();
      const mode = activity?.isReal?.peek() ? 'real' : 'screen';
      this.navigation.go(screen, { timeline: newTimeline(activity?.handStart?.() ?? game.start()), mode });
    });
  }

  bringBack(entry: EarlierEntry): void {
    batch(() => {
      this.messages.closeSheet();
      this.navigation.screen.peek()?.saved.bringBack(entry);
    });
  }

  async share(): Promise<void> {
    const activity = this.navigation.activity.peek();
    if (!activity?.game) return;
    const { timeline, schemeName } = activity.game;
    const fields = activity.linkFields?.() ?? fieldsOf(timeline.peek(), schemeName.peek());
    const fragment = fragmentOf(fields, this.screenForLinks());
    if (fragment.length <= LONGEST_LINK) await this.messages.copyLink(this.ports.address.base + fragment);
    else this.messages.showToast((language) => SHELL_TEXT[language].tooLongToShare);
  }

  private context(stored: Context['stored']): Context {
    const { messages, preferences, scrambles, announcer } = this;
    const base = { ...this.ports, messages, preferences, scrambles, stored };
    const parts = new Map<unknown, unknown>();
    const context: Context = {
      ...base,
      smartCube: this.smartCube,
      newGame: (options) => newGame(base, announcer, options),
      cubeFromPlay: () => this.play.game.start(),
      shared: (Part) => {
        if (!parts.has(Part)) parts.set(Part, new Part(context));
        return parts.get(Part) as InstanceType<typeof Part>;
      },
    };
    return context;
  }

  /** A cube that is shared from Practice, or pasted there, is one to watch, which Play is for. */
  private screenForLinks(): ScreenName {
    const screen = this.navigation.shown.peek();
    return screen === 'practice' ? 'play' : screen;
  }

  private openLink(address: string): void {
    const link = readLink(address);
    if (link.ok) this.follow(link.value);
    else if (link.error.kind !== 'empty')
      this.errorWords.use(({ linkMessage }) =>
        this.messages.showBanner({ name: 'link', phrase: (language) => linkMessage(link.error, language) }),
      );
  }

  private follow(link: Link): void {
    const { scheme, language, timeline } = link;
    this.messages.closeBanner('link');
    if (language) this.preferences.visitLanguage.value = language;
    this.navigation.go(link.screen ?? this.screenForLinks(), link);
    if (scheme && !timeline && !link.fields)
      this.navigation.withActivity(({ game }) => game?.openInColours(scheme));
  }

  private pauseForSummary(): (() => void) | undefined {
    if (this.messages.sheet.value?.name !== 'summary') return undefined;
    return untracked(() => this.navigation.activity.value?.game?.pauseClock());
  }
}
