import type { Language } from './language.ts';

/** The same messages in every language; the type checker finds any that is missing. */
export function translated<Messages>(en: Messages, ko: NoInfer<Messages>): Record<Language, Messages> {
  return { en, ko };
}

/** `1,000`, as both languages write it. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Shows control and direction characters by their number, so that users' text cannot act on a display. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) =>
    character === '\t' ? ' ' : `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}
