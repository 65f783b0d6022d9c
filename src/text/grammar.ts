import type { Language } from './language.ts';

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** How a language writes numbers, plurals and lists. */
export interface Grammar {
  /** Such as `1,000`. */
  readonly number: (value: number) => string;
  /** Chooses the form that goes with a count. */
  readonly pluralForm: (count: number, forms: PluralForms) => string;
  /** Such as `red, white and blue`. */
  readonly list: (items: readonly string[]) => string;
}

/** Each formatter is made on first use, because making one loads locale data and would slow the start. */
export function grammarOf(locale: Language | `${Language}-${string}`): Grammar {
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  let lists: Intl.ListFormat | undefined;
  return {
    number: (value) => {
      numbers ??= new Intl.NumberFormat(locale);
      return numbers.format(value);
    },
    pluralForm: (count, forms) => {
      plurals ??= new Intl.PluralRules(locale);
      return forms[plurals.select(count)] ?? forms.other;
    },
    list: (items) => {
      lists ??= new Intl.ListFormat(locale);
      return lists.format(items);
    },
  };
}
