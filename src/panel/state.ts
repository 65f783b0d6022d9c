import { signal } from '@preact/signals';
import type { Language } from '../text/language.ts';
import type { Overlay } from '../game/view.ts';
import { type Notice, PAGE_TEXT } from '../text/page/shell.ts';

/** Words that wait for the language, so that they switch with it. */
export type Phrase = (language: Language) => string;

/** A message that stays until it is closed. */
export interface Banner {
  readonly name: string;
  readonly phrase: Phrase;
  readonly update?: () => void;
}

export const dialog = signal<'settings' | 'keys' | 'summary' | undefined>();
export const TABS = ['play', 'solve', 'learn', 'practice'] as const;
export type Tab = (typeof TABS)[number];

export const tab = signal<Tab>('play');
export const overlay = signal<Overlay | undefined>();
export const banners = signal<readonly Banner[]>([]);
export const toast = signal<Phrase | undefined>();

export function showBanner(banner: Banner): void {
  closeBanner(banner.name);
  banners.value = [...banners.peek(), banner];
}

export function closeBanner(name: string): void {
  banners.value = banners.peek().filter((banner) => banner.name !== name);
}

const noticed = new Set<Notice>();

/** Each notice comes once a visit, however often its cause does. */
export function notify(name: Notice, update?: () => void): void {
  if (!noticed.has(name))
    showBanner({ name, phrase: (language) => PAGE_TEXT[language].notices[name], update });
  noticed.add(name);
}
