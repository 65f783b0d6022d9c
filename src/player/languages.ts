// The player is one file, so it holds every language, but only the tables that it shows.
import { type Language, LANGUAGES } from '../text/language.ts';
import { addTranslation, type Tables } from '../text/translatable.ts';

const files = import.meta.glob<Tables>(['../text/*/{player,errors}.ts', '!../text/en/*'], { eager: true });

for (const [path, tables] of Object.entries(files)) addTranslation(path, tables);

/** The language of the nearest `lang` attribute. */
export function languageOfElement(element: Element): Language {
  return LANGUAGES.find((language) => element.matches(`:lang(${language})`)) ?? 'en';
}
