export const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of a person's locales, such as `ko-KR` or `ko_KR.UTF-8`, that Cubist speaks. */
export function languageOf(locales: readonly string[]): Language {
  const wanted = locales.map((locale) => locale.toLowerCase().split(/[^a-z]/)[0]);
  return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
}
