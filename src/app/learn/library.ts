import { computed, effect, signal, untracked } from '@preact/signals-core';
import { AUFS, type Move } from '../../cube/move.ts';
import { type Case, CASES, type CaseSet, isIntuitive } from '../../methods/cases.ts';
import { algorithmMoves, cubeSolvedBy } from '../../methods/algorithms.ts';
import { checkOwn, linedUpOn, type OwnError } from '../../learn/own-algorithms.ts';
import { type Mark, MARKS } from '../../learn/course/record.ts';
import type { NotationError } from '../../notation/errors.ts';
import { format } from '../../notation/format.ts';
import { movesOf, parse } from '../../notation/parse.ts';
import type { Found } from '../../solve/find/solutions.ts';
import type { Needs } from '../context.ts';
import { Demo } from '../follow/demo.ts';
import type { FollowerNeeds } from '../follow/follower.ts';
import { partOf } from '../storage/work-part.ts';
import { CaseBrowser } from './case-browser.ts';
import { CaseSearch } from './case-search.ts';
import type { Course } from './course.ts';
import { MoreAlgorithms } from './more-algorithms.ts';
import { SAVED_TICKS } from './saved.ts';

/** The algorithms: finding, watching, ticking for the sheet, and putting in one's own. */
export class Library {
  readonly demo: Demo;
  readonly browser: CaseBrowser;
  readonly more: MoreAlgorithms;
  readonly query = signal('');
  readonly markWanted = signal<Mark | 'any'>('any');
  readonly ticked = signal<readonly string[]>([]);
  readonly opened = signal<Case>(CASES[0]);
  readonly draft = signal('');
  readonly refusal = signal<OwnError | { code: 'notation'; error: NotationError } | undefined>();
  /** A search goes through every set. */
  readonly listed = computed(() => {
    const mark = this.markWanted.value;
    const found = this.query.value.trim() ? this.search.find(this.query.value) : this.browser.cases.value;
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
  /** The open case's algorithms, as they are made on its picture. */
  readonly algorithms = computed(() => this.linedUp(this.opened.value.algorithms.map(algorithmMoves)));
  readonly found = computed(() =>
    this.linedUp(this.more.results.value?.found.map(({ moves }) => moves) ?? []),
  );
  /** One that is being watched in place of the person's. */
  readonly played = signal<Found | undefined>();
  private readonly search: CaseSearch;
  private readonly shown = computed(() => format(this.course.algorithmFor(this.opened.value)));
  private readonly used = computed(() => this.linedUp([movesOf(this.shown.value)]));
  private readonly pictured = computed(() => cubeSolvedBy(movesOf(this.shown.value), this.opened.value.from));

  constructor(
    private readonly needs: FollowerNeeds & Needs<'newWorker'>,
    private readonly course: Course,
  ) {
    this.demo = new Demo(needs);
    this.browser = new CaseBrowser(course);
    this.search = new CaseSearch(needs, course);
    this.more = new MoreAlgorithms(needs, this.opened);
    this.pictured.subscribe(() => this.watch(undefined));
    effect(() => this.showCase());
  }

  open(each: Case): void {
    this.watch(undefined);
    this.opened.value = each;
    this.demo.goTo(0);
    this.edit('');
  }

  showSet(set: CaseSet): void {
    this.browser.show(set);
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

  play(algorithm: Found): void {
    this.watch(algorithm);
    this.demo.goTo(0);
    this.demo.togglePlay();
  }

  isInUse({ moves }: Found): boolean {
    return this.used.value.some((used) => format(used.moves) === format(moves));
  }

  /** An own algorithm that is on no list goes into the box, so that it is not lost. */
  use(algorithm: Found): void {
    const [each, listed] = [this.opened.value, this.algorithms.value];
    if (![...listed, ...this.found.value].some((other) => this.isInUse(other))) this.edit(this.shown.value);
    const isUsual = format(algorithm.moves) === format(listed[0].moves);
    this.course.setOwn(each, isUsual ? undefined : algorithm.moves);
  }

  private watch(algorithm: Found | undefined): void {
    this.played.value = algorithm;
  }

  private linedUp(algorithms: readonly (readonly Move[])[]): Found[] {
    const each = this.opened.value;
    // A pair's algorithm may begin with a turn of the top, which the picture's angle then decides.
    const bare = algorithms.map((moves) => (isIntuitive(each) && isAuf(moves[0]) ? moves.slice(1) : moves));
    return bare.flatMap((moves) => linedUpOn(this.pictured.value, each, moves) ?? []);
  }

  private useOwn(moves: readonly Move[]): void {
    const checked = checkOwn(this.opened.value, moves);
    this.refusal.value = checked.ok ? undefined : checked.error;
    if (!checked.ok) return;
    this.course.setOwn(this.opened.value, moves);
    this.edit('');
  }

  private showCase(): void {
    const [cube, played] = [this.pictured.value, this.played.value];
    const moves = played ? [...played.before, ...played.moves, ...played.after] : movesOf(this.shown.value);
    const goal = this.opened.value.to;
    const scheme = this.course.scheme.value.join('');
    untracked(() => this.demo.show({ cube, scheme, moves, goal }));
  }
}

function isAuf(move: Move): boolean {
  return AUFS.some((auf) => format(auf) === format([move]));
}
