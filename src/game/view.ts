import type { ReadonlySignal } from '@preact/signals-core';
import type { Scheme } from '../cube/scheme.ts';
import type { ViewAction } from './keys.ts';
import type { Language } from './language.ts';
import type { Palette } from './palette.ts';
import type { Settings } from './settings.ts';

/** How the stickers are dressed. */
export interface Look {
  readonly scheme: Scheme;
  readonly palette: Palette;
  readonly stickerLetters: boolean;
  readonly hints: boolean;
  /** The person has asked for less motion. */
  readonly still: boolean;
  readonly dark: boolean;
}

/** What the page may ask of the 3D picture. */
export interface View {
  act(action: ViewAction): void;
  snapshot(): Promise<Blob | null>;
}

/** The settings, and what follows from them. */
export interface Preferences {
  readonly settings: ReadonlySignal<Settings>;
  readonly language: ReadonlySignal<Language>;
  readonly look: ReadonlySignal<Look>;
  readonly change: (changes: Partial<Settings>) => void;
}
