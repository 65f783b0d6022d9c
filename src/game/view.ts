import type { ReadonlySignal } from '@preact/signals-core';
import type { Move } from '../cube/move.ts';
import type { Colour, Scheme } from '../cube/scheme.ts';
import type { ViewAction } from './keys.ts';
import type { Language } from '../text/language.ts';
import type { Palette } from '../cube/palette.ts';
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

/** What the painter or the tutor lays over the cube. */
export interface Overlay {
  /** Shown in place of the cube's own. */
  readonly colours?: readonly (Colour | undefined)[];
  /** How a sticker stands out, by its place and by where it began. */
  readonly emphasis?: (place: number, sticker: number) => Emphasis;
  readonly arrow?: Move;
  /** While it is set, a tap picks a sticker and every drag orbits. */
  readonly onTap?: (place: number) => void;
}

interface Emphasis {
  readonly dim?: boolean;
  readonly ring?: boolean;
}

/** What the page may ask of the 3D picture. */
export interface View {
  act(action: ViewAction): void;
  /** Brings the camera round until these places can be seen, the first one best. */
  reveal(places: readonly number[]): void;
  snapshot(): Promise<Blob | null>;
}

/** The settings, and what follows from them. */
export interface Preferences {
  readonly settings: ReadonlySignal<Settings>;
  readonly language: ReadonlySignal<Language>;
  readonly look: ReadonlySignal<Look>;
  readonly change: (changes: Partial<Settings>) => void;
}
