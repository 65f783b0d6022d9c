import { InvalidArgumentError, Option } from 'commander';
import { SCHEME_NAMES, type SchemeName } from '../cube/scheme.ts';
import { SCRAMBLER_NAMES, type ScramblerName } from '../cube/strategies.ts';
import { type Language, languageOf, LANGUAGES } from '../text/language.ts';
import { type Dialect, DIALECTS } from '../notation/letters.ts';
import { MAX_SEED } from '../solve/random.ts';

/** The options that several commands share. */
export interface Options {
  readonly lang: Language;
  readonly scheme: SchemeName;
  readonly notation: Dialect;
  readonly scrambler: ScramblerName;
  readonly seed?: number;
  readonly file?: string;
  readonly encoding?: string;
}

export function localLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return languageOf([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

export function choice(flags: string, description: string, names: readonly string[], usual?: string): Option {
  return new Option(flags, description).choices(names).default(usual);
}

export function wholeNumber(flags: string, description: string, least: number, most: number): Option {
  return new Option(flags, description).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  });
}

export const lang = choice('--lang <code>', 'language of the messages', LANGUAGES).default(
  localLanguage(),
  'the locale',
);
export const scheme = choice('--scheme <name>', 'colours of the faces', SCHEME_NAMES, 'classic');
export const seed = wholeNumber('--seed <n>', 'makes the scrambles repeatable', 0, MAX_SEED);
export const json = new Option('--json', 'print JSON');
export const file = new Option('--file <path>', 'read it from a file; - is standard input');

export const encoding = new Option(
  '--encoding <name>',
  'the code page of a file that is not Unicode, such as cp949; that of the language by default',
).argParser(codePageNamed);

/** Names that Windows has and the Encoding Standard lacks. */
const WINDOWS_NAMES = new Map([
  ['cp949', 'euc-kr'],
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp950', 'big5'],
  ['cp874', 'windows-874'],
]);

function codePageNamed(name: string): string {
  try {
    return new TextDecoder(WINDOWS_NAMES.get(name.toLowerCase()) ?? name).encoding;
  } catch {
    throw new InvalidArgumentError(
      'It must name an encoding, such as windows-1252, cp949, shift_jis or gbk.',
    );
  }
}

export function notation(usual: Dialect): Option {
  return choice('--notation <dialect>', 'how r, u and S are read', DIALECTS, usual);
}

export function scrambler(usual: ScramblerName): Option {
  return choice('--scrambler <name>', 'how scrambles are made', SCRAMBLER_NAMES, usual);
}
