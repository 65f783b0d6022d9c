import { type Language, LANGUAGES } from './language.ts';

/** A table of messages, read as `table[language]`. Other languages export their version under its `name`. */
export type Translatable<Name extends string, Messages> = Readonly<Record<Language, Messages>> & {
  readonly name: Name;
};

/** What a language's files export: tables by name. */
export type Tables = Readonly<Record<string, unknown>>;

const loaded = new Map<string, Tables>();

/** Makes a table from its English. Each other language can be read from it once that language is loaded. */
export function translatable<Name extends string, Messages>(
  name: Name,
  english: Messages,
): Translatable<Name, Messages> {
  const table = { name };
  for (const language of LANGUAGES)
    Object.defineProperty(table, language, {
      get: () => (language === 'en' ? english : translationOf(name, language)),
    });
  return table as Translatable<Name, Messages>;
}

function translationOf(name: string, language: Language): unknown {
  const messages = loaded.get(language)?.[name];
  if (!messages) throw new Error(`${name} is not loaded in the language "${language}".`);
  return messages;
}

/** Takes what a file in a language's folder exports. The folder in its `path` tells the language. */
export function addTranslation(path: string, tables: Tables): void {
  const [language] = path.split('/').slice(-2);
  loaded.set(language, { ...loaded.get(language), ...tables });
}
