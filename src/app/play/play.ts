import { computed, signal } from '@preact/signals-core';
import { isSolved } from '../../cube/cube.ts';
import { colours, schemeOf, SCHEMES } from '../../cube/scheme.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { canRedo, canUndo, type History } from '../../timeline/history.ts';
import { readHistory } from '../../timeline/saved.ts';
import { momentOf, type Timeline } from '../../timeline/timeline.ts';
import type { Activity, Handover, Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import type { Input } from '../input/input.ts';

import type { WorkPart, Summary } from '../storage/work-part.ts';
import { SavedWork, type SavingNeeds } from '../storage/saved-work.ts';
import type { Stop } from '../ports.ts';
import { Mirror } from './mirror.ts';
import { isByHand } from '../../timeline/attempt.ts';
import { moveAt } from '../../timeline/recording.ts';
import { isChord, type KeyPress } from '../input/keys.ts';
import { faceKeys, keyFor, scramblesBySpace } from '../input/key-names.ts';

const KEEP_WATCHING = new Set<Input['type']>(['pause', 'seek', 'scrub', 'hold', 'let-go', 'tap']);

/** Free play: every input goes straight to the cube. */
export class PlayScreen implements Screen, Activity {
  readonly game: Game;
  readonly saved: SavedWork<'game'>;
  readonly activity = signal<Activity>(this);
  readonly page = signal<'' | 'bare'>('');
  readonly showsMore = signal(false);
  /** On a first visit it offers the other screens, until the cube is used or another screen is opened. */
  readonly isWelcoming = computed(() => {
    const history = this.game.history.value;
    return !this.needs.preferences.settings.value.welcomed && !canUndo(history) && !canRedo(history);
  });
  readonly tilt = computed(() => (this.mirror.isInStep.value ? this.needs.smartCube.tilt.value : undefined));
  /** Space works a playback until that has ended or the person has done something else, and only then scrambles. */
  readonly playbackKey = computed((): 'pause' | 'play' | undefined => {
    const { playback, timeline, busy } = this.game;
    if (!scramblesBySpace(this.needs.preferences.settings.value)) return undefined;
    if (playback.playing.value) return 'pause';
    const next = moveAt(timeline.value.recording, timeline.value.cursor);
    if (next) return this.isWatching.value || !isByHand(next.source) ? 'play' : undefined;
    return this.isWatching.value && busy.value ? 'pause' : undefined;
  });
  readonly keysHint = computed(() => {
    const { settings, language } = this.needs.preferences;
    const text = SHELL_TEXT[language.value].keyHints;
    const [faces, scramble] = [faceKeys('RUF', settings.value), keyFor('scramble', settings.value)];
    const playback = this.playbackKey.value;
    const space = playback ? text[playback] : scramble && text.scramble(scramble);
    return [faces.length > 0 && text.turn(faces), space].filter(Boolean).join(' ');
  });
  /** Playback was started, and nothing but the timeline's controls has been used since. */
  private readonly isWatching = signal(false);
  private readonly mirror: Mirror;
  private otherScheme = 'classic';

  constructor(
    private readonly needs: SavingNeeds & Needs<'newGame' | 'preferences' | 'messages' | 'smartCube'>,
  ) {
    const { settings } = needs.preferences;
    this.game = needs.newGame({ usualScheme: () => settings.value.scheme });
    this.mirror = new Mirror(needs.smartCube, this.game, (input) => this.take(input));
    this.saved = new SavedWork(needs, {
      key: 'cubist.game',
      parts: { game: this.gamePart() },
      upgrade: (game) => ({ game }),
    });
  }

  /** A drag cannot aim at a cube that moves with the hands. */
  get orbitsOnly(): boolean {
    return this.tilt.value !== undefined;
  }

  enter(): Stop {
    this.mirror.catchUp();
    return () => {
      this.game.closeToSuffix();
      // The bare view has no navigation, so the link to Play must not lead back into it.
      this.showControls();
      if (this.isWelcoming.peek()) this.needs.preferences.change({ welcomed: true });
    };
  }

  openPage(page: string): void {
    this.page.value = page === 'bare' ? page : '';
  }

  toggleMore(): void {
    this.showsMore.value = !this.showsMore.value;
  }

  showControls(): void {
    this.openPage('');
  }

  receive({ timeline, fields }: Handover): void {
    if (!timeline) return;
    this.mirror.keepScreen();
    const hadOwnCube = canUndo(this.game.history.value);
    this.take({ type: 'open', timeline });
    const opened = fields ? 'linkOpened' : 'solveOpened';
    if (hadOwnCube) this.needs.messages.showToast((language) => SHELL_TEXT[language][opened]);
  }

  take(input: Input): void {
    if (input.type === 'smart-turn') return this.mirror.turn(input);
    if (input.type === 'smart-jump') return this.mirror.catchUp();
    if (input.type === 'open') this.game.inOrder(() => this.saved.setAside('game'));
    if (!KEEP_WATCHING.has(input.type)) this.isWatching.value = input.type === 'play';
    this.game.take(input);
  }

  keyDown(press: KeyPress): boolean {
    const type = press.key === ' ' && !isChord(press) ? this.playbackKey.value : undefined;
    if (type && !press.repeat) this.take({ type });
    return type !== undefined;
  }

  /** The choice is for this cube too, even if it came with colours of its own. */
  chooseScheme(scheme: string): void {
    this.needs.preferences.change({ scheme });
    this.game.dropOwnColours();
  }

  /** A second press brings back the colours from before the first. */
  toggleShopColours(): void {
    const { scheme } = this.needs.preferences.settings.value;
    if (scheme !== 'wca') this.otherScheme = scheme;
    this.chooseScheme(this.game.schemeName.value === 'wca' ? this.otherScheme : 'wca');
  }

  private gamePart(): WorkPart<History> {
    return {
      read: readHistory,
      open: (history) => this.game.restore(history),
      save: () => this.game.save(),
      saveShort: () => this.game.save('short'),
      summarise: (history) => this.summaryOf(history),
    };
  }

  private summaryOf({ past, present, future }: History): Summary | undefined {
    const isUsed = (timeline: Timeline): boolean =>
      timeline.recording.length > 0 || !isSolved(momentOf(timeline).cube);
    if (![...past, present, ...future].some(isUsed)) return undefined;
    const { length, scheme = this.needs.preferences.settings.value.scheme } = present.recording;
    return {
      title: (language) =>
        length > 0 ? SHELL_TEXT[language].manyMoves(length) : SHELL_TEXT[language].noMoves,
      stickers: colours(momentOf(present).cube, schemeOf(scheme) ?? SCHEMES.wca),
    };
  }
}
