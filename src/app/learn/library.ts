import { computed, effect, signal, untracked } from '@preact/signals-core';
import type { Move } from '../../cube/move.ts';
import { type Case, CASES, type CaseSet } from '../../methods/cases.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import { checkOwn, type OwnError } from '../../learn/own-algorithms.ts';
import { type Mark, MARKS } from '../../learn/course/record.ts';
import type { NotationError } from '../../notation/errors.ts';
import { format } from '../../notation/format.ts';
import { movesOf, parse } from '../../notation/parse.ts';
import { LIBRARY_TEXT } from '../../text/en/learn.ts';
import { caseName } from '../../text/learn.ts';
import { Demo } from '../follow/demo.ts';
import type { FollowerNeeds } from '../follow/follower.ts';
import { partOf } from '../storage/work-part.ts';
import type { Course } from './course.ts';
import { SAVED_TICKS } from './saved.ts';

/** The algorithms: finding, watching, ticking for the sheet, and putting in one's own. */
export class Library {
  readonly demo: Demo;
  readonly set = signal<CaseSet>('beginner');
  readonly query = signal('');
  readonly markWanted = signal<Mark | 'any'>('any');
  readonly ticked = signal<readonly string[]>([]);
  readonly opened = signal<Case>(CASES[0]);
  readonly draft = signal('');
  readonly refusal = signal<OwnError | { code: 'notation'; error: NotationError } | undefined>();
  /** A search goes through every set. */
  readonly listed = computed(() => {
    const mark = this.markWanted.value;
    const found = this.query.value.trim() ? this.search() : this.course.casesIn(this.set.value);
    return found.filter((each) => mark === 'any' || this.course.markOf(each) === mark);
  });
  /** The ticked cases of any set, or else those that are listed. */
  readonly onSheet = computed(() => {
    const ticked = this.course.cases.value.filter(({ id }) => this.ticked.value.includes(id));
    return ticked.length > 0 ? ticked : this.listed.value;
  });
  readonly ticksPart = partOf(
    SAVED_TICKS,
    (ids) => this.setTicked(ids),
    () => [...this.ticked.value],
  );
  private readonly shown = computed(() => format(this.course.algorithmFor(this.opened.value)));

  constructor(
    private readonly needs: FollowerNeeds,
    private readonly course: Course,
  ) {
    this.demo = new Demo(needs);
    effect(() => this.showCase());
  }

  open(each: Case): void {
    this.opened.value = each;
    this.demo.goTo(0);
    this.edit('');
  }

  showSet(set: CaseSet): void {
    this.set.value = set;
    this.find('');
  }

  find(query: string): void {
    this.query.value = query;
  }

  showMark(mark: string): void {
    this.markWanted.value = MARKS.find((each) => each === mark) ?? 'any';
  }

  setTicked(ids: readonly string[]): void {
    this.ticked.value = ids;
  }

  toggleTick({ id }: Case): void {
    const ticked = this.ticked.value;
    this.ticked.value = ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id];
  }

  edit(text: string): void {
    this.draft.value = text;
    this.refusal.value = undefined;
  }

  /** The draft stays in its box unless it is taken. */
  useDraft(): void {
    const parsed = parse(this.draft.value, { dialect: this.needs.preferences.settings.value.dialect });
    if (parsed.ok) this.useOwn(parsed.value.moves);
    else this.refusal.value = { code: 'notation', error: parsed.error };
  }

  /** The algorithm that is dropped goes back into the box, so that it can be taken again. */
  useUsual(): void {
    this.edit(this.shown.value);
    this.course.setOwn(this.opened.value);
  }

  private useOwn(moves: readonly Move[]): void {
    const checked = checkOwn(this.opened.value, moves);
    this.refusal.value = checked.ok ? undefined : checked.error;
    if (!checked.ok) return;
    this.course.setOwn(this.opened.value, moves);
    this.edit('');
  }

  /** A name that the query spells out comes first. Failing any name, the query may be a run of moves. */
  private search(): Case[] {
    const query = this.query.value;
    const language = this.needs.preferences.language.value;
    const fitOf = (each: Case): number =>
      fitOfNames(query, [each.id, caseName(each, language), LIBRARY_TEXT[language].groups[each.group]]);
    const named = this.course.cases.value
      .filter((each) => fitOf(each) > 0)
      .sort((a, b) => fitOf(b) - fitOf(a));
    const runs = [query, query.toUpperCase()].map((text) => this.casesWithRun(text));
    return [...new Set([...named, ...(runs.find((cases) => cases.length > 0) ?? [])])];
  }

  private casesWithRun(text: string): Case[] {
    const read = parse(text);
    if (!read.ok || read.value.moves.length < 2) return [];
    return this.course.cases.value.filter((each) =>
      ` ${format(this.course.algorithmFor(each))} `.includes(` ${format(read.value.moves)} `),
    );
  }

  private showCase(): void {
    const { from, to } = this.opened.value;
    const moves = movesOf(this.shown.value);
    const scheme = this.course.scheme.value.join('');
    untracked(() => this.demo.show({ cube: cubeSolvedBy(moves, from), scheme, moves, goal: to }));
  }
}

/** 2 where whole words match, 1 where words begin so, and 0 otherwise. Spaces and hyphens may be added or left out. */
function fitOfNames(query: string, names: readonly string[]): number {
  const wanted = wordsOf(query);
  const words = wordsOf(names.join(' '));
  const joined = words.map((word, at) => word + (words[at + 1] ?? ''));
  if (wanted.every((word) => words.includes(word)) || [...words, ...joined].includes(wanted.join('')))
    return 2;
  const begins = (word: string): boolean =>
    words.some((name) => (/^\d+$/.test(word) ? name === word : name.startsWith(word)));
  return wanted.every(begins) ? 1 : 0;
}

/** A number after a name is a word of its own, but a digit between two letters is part of a name. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}\d\p{L}|\p{L}+|\d+/gu) ?? [];
}
