import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { type Language, languageOf } from '../../text/language.ts';
import type { Messages } from '../messages.ts';
import type { Ports } from '../ports.ts';
import type { Look } from '../view.ts';
import { Choices } from '../storage/choices.ts';
import { LanguageSwitcher } from './language-switcher.ts';
import { readSettings, type Settings, TURN_MS } from './settings.ts';
import type { OpenStored } from '../storage/stored.ts';

/** The settings, and what follows from them on this device. */
export class Preferences {
  readonly settings: Choices<Settings>;
  /** A link's language, which is never stored. */
  readonly visitLanguage = signal<Language | undefined>();
  /** It follows the wanted language once that has loaded, so its words can always be read. */
  readonly language: ReadonlySignal<Language>;
  readonly languageReady: Promise<void>;
  readonly isTouchOnly = computed(() => this.needs.device.isTouchOnly.value);
  private readonly wantedLanguage = computed(
    () =>
      this.visitLanguage.value ?? languageOf([this.settings.value.language, ...this.needs.device.locales]),
  );
  readonly look = computed((): Look => {
    const { body, palette, stickerLetters, hints, theme } = this.settings.value;
    const { prefersDark, reducedMotion } = this.needs.device;
    const dark = theme === 'auto' ? prefersDark.value : theme === 'dark';
    return { body, palette, stickerLetters, hints, dark, reducedMotion: reducedMotion.value };
  });

  constructor(
    private readonly needs: Pick<Ports, 'device' | 'loadLanguage' | 'reload'> & {
      stored: OpenStored;
      messages: Messages;
    },
    linkLanguage?: Language,
  ) {
    this.settings = new Choices(needs.stored('cubist.settings', readSettings), readSettings());
    this.visitLanguage.value = linkLanguage;
    const switcher = new LanguageSwitcher(this.wantedLanguage, needs);
    this.language = switcher.current;
    this.languageReady = switcher.ready;
  }

  change(changes: Partial<Settings>): void {
    if (changes.language) this.visitLanguage.value = undefined;
    this.settings.change(changes);
  }

  /** The time of a quarter turn; 0 shows moves at once. */
  turnMs(): number {
    const { hidden, reducedMotion } = this.needs.device;
    return hidden.value || reducedMotion.value ? 0 : TURN_MS[this.settings.value.speed];
  }
}
