import type { Language } from '../text/language.ts';
import { addTranslation, type Tables } from '../text/translatable.ts';

/** The build makes one script of each. English has none, since it comes with the screens. */
const TRANSLATIONS = import.meta.glob<Tables>('../text/*/index.ts', { import: 'default' });

export async function loadLanguage(language: Language): Promise<void> {
  const path = `../text/${language}/index.ts`;
  if (language !== 'en') addTranslation(path, await TRANSLATIONS[path]());
}
