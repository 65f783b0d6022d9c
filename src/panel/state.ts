import { signal } from '@preact/signals';
import type { Language } from '../game/language.ts';
import type { Notice } from '../text/page.ts';

/** Words that wait for the language, so that they switch with it. */
export type Phrase = (language: Language) => string;

export const dialog = signal<'settings' | 'keys' | 'summary' | undefined>();
export const notices = signal<readonly Notice[]>([]);
export const toast = signal<Phrase | undefined>();

const noticed = new Set<Notice>();

/** Each notice comes once a visit, however often its cause does. */
export function notify(notice: Notice): void {
  if (!noticed.has(notice)) notices.value = [...notices.peek(), notice];
  noticed.add(notice);
}
