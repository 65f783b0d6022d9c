import type { FindError } from '../solve/find/search.ts';
import { FIND_TEXT } from './en/find.ts';
import type { Language } from './language.ts';

/** `moves` are the layers as the person named them. */
export function findMessage(error: FindError, moves: string, language: Language): string {
  const text = FIND_TEXT[language];
  return error.code === 'unreachable'
    ? text.unreachable(moves, text.obstacles[error.obstacle])
    : `${text.noneUnder(error.searchedBelow)} ${text.tooLarge}`;
}
