import { grammarOf } from '../grammar.ts';

// British English puts no comma before the "and" of a list.
export const { number, pluralForm, list } = grammarOf('en-GB');

/** A count with a regular noun, such as `1 move` or `1,000 moves`. */
export function plural(count: number, noun: string): string {
  return `${number(count)} ${pluralForm(count, { one: noun, other: `${noun}s` })}`;
}
