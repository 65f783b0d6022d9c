import { computed } from '@preact/signals-core';
import { algorithmMoves } from '../../methods/algorithms.ts';
import type { Case } from '../../methods/cases.ts';
import { format } from '../../notation/format.ts';
import { parse } from '../../notation/parse.ts';

import { caseName, groupName } from '../../text/learn.ts';
import type { Needs } from '../context.ts';
import type { Course } from './course.ts';

/** Finds cases of any set by name, group or a run of moves. Each index is made when it is first needed. */
export class CaseSearch {
  private readonly names = computed(() => {
    const language = this.needs.preferences.language.value;

    return this.course.cases.value.map((each) => ({
      each,
      words: wordsOf([each.id, caseName(each, language), groupName(each, language)].join(' ')),
    }));
  });
  private readonly runs = computed(() =>
    this.course.cases.value.map((each) => {
      const all = [this.course.algorithmFor(each), ...each.algorithms.map(algorithmMoves)];
      return { each, text: all.map((moves) => ` ${format(moves)} `).join('|') };
    }),
  );

  constructor(
    private readonly needs: Needs<'preferences'>,
    private readonly course: Course,
  ) {}

  /** A name that the query spells out comes first, and a run of moves last. */
  find(query: string): Case[] {
    const wanted = wordsOf(query);
    const named = this.names.value
      .map(({ each, words }) => ({ each, fit: fitOf(wanted, words) }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit);
    const runs = [query, query.toUpperCase()].map((text) => this.withRun(text));
    return [
      ...new Set([...named.map(({ each }) => each), ...(runs.find((cases) => cases.length > 0) ?? [])]),
    ];
  }

  private withRun(query: string): Case[] {
    const read = parse(query);
    if (!read.ok || read.value.moves.length < 2) return [];
    const run = ` ${format(read.value.moves)} `;
    return this.runs.value.filter(({ text }) => text.includes(run)).map(({ each }) => each);
  }
}

/** 2 where whole words match, 1 where words begin so, and 0 otherwise. Spaces and hyphens may be added or left out. */
function fitOf(wanted: readonly string[], words: readonly string[]): number {
  const joined = wanted.join('');
  const isSpelt = (_: string, at: number): boolean =>
    joined.startsWith(words[at]) &&
    [1, 2, 3].some((count) => words.slice(at, at + count).join('') === joined);
  if (wanted.every((word) => words.includes(word)) || words.some(isSpelt)) return 2;
  const begins = (word: string): boolean =>
    /^\d+$/.test(word) ? words.includes(word) : words.some((name) => name.startsWith(word));
  return wanted.every(begins) ? 1 : 0;
}

/** A number after a name is a word of its own, but a digit between two letters is part of a name. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}\d\p{L}|\p{L}+|\d+/gu) ?? [];
}
