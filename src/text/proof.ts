import type { News } from '../solve/solver.ts';
import type { Language } from './language.ts';
import { translated } from './words.ts';

export const PROOF_TEXT = translated(
  {
    starting: 'Searching…',
    failed: 'The search stopped: this device may have too little memory for it.',
    tables: (percent: number) => `Making the tables, once only: ${percent}%`,
    nothingUnder: (length: number) => `Nothing under ${length}`,
    best: (length: number) => `best so far ${length}`,
    unproved: (fewest: number) =>
      `This is the best so far, and is not proved shortest. There is nothing under ${fewest}.`,
  },
  {
    starting: '찾는 중…',
    failed: '탐색이 멈췄습니다. 이 기기의 메모리가 부족할 수 있습니다.',
    tables: (percent) => `표를 만드는 중 (처음 한 번만): ${percent}%`,
    nothingUnder: (length) => `${length}수 미만은 없음`,
    best: (length) => `지금까지 최단 ${length}수`,
    unproved: (fewest) =>
      `지금까지 찾은 가장 짧은 풀이이며, 최단임은 증명되지 않았습니다. ${fewest}수 미만은 없습니다.`,
  },
);

/** `known` is the length of a solution that the search has not been told of. */
export function newsInWords({ best, fewest, tables }: News, language: Language, known = Infinity): string {
  const text = PROOF_TEXT[language];
  if (tables !== undefined) return text.tables(Math.floor(100 * tables));
  if (fewest === 0) return text.starting;
  const least = Math.min(best?.length ?? Infinity, known);
  return text.nothingUnder(fewest) + (least < Infinity ? `; ${text.best(least)}` : '');
}
