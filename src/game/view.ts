import type { ReadonlySignal } from '@preact/signals-core';
import type { Colour, Scheme } from '../cube/scheme.ts';
import type { ViewAction } from './keys.ts';
import type { Language } from './language.ts';
import type { Settings } from './settings.ts';

/** `#rrggbb` for each colour. */
export type Palette = Readonly<Record<Colour, string>>;

export const VIVID: Palette = {
  W: '#f7f7f4',
  Y: '#ffdd12',
  R: '#e0162c',
  O: '#ff8510',
  G: '#0cb854',
  B: '#1565f0',
};

/** How the stickers are dressed. */
export interface Look {
  readonly scheme: Scheme;
  readonly palette: Palette;
}

/** What the page may ask of the 3D picture. */
export interface View {
  act(action: ViewAction): void;
}

/** The settings, and what follows from them. */
export interface Preferences {
  readonly settings: ReadonlySignal<Settings>;
  readonly language: ReadonlySignal<Language>;
  readonly look: ReadonlySignal<Look>;
  readonly change: (changes: Partial<Settings>) => void;
}
