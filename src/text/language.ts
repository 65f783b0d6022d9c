/** Every language, by its own name for itself. Each code is also the name of a folder here. */
export const LANGUAGE_NAMES = { en: 'English', ko: '한국어' };

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The first of a person's locales, such as `ko-KR` or `ko_KR.UTF-8`, that Cubist has a language for. */
export function languageOf(locales: readonly string[]): Language {
  const wanted = locales.map((locale) => locale.toLowerCase().split(/[^a-z]/)[0]);
  return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
}
