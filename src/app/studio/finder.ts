import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { facelets, SOLVED } from '../../cube/cube.ts';
import { invert, type Move } from '../../cube/move.ts';
import { effectOf } from '../../learn/effect.ts';
import type { GoalName } from '../../methods/named-goals.ts';
import type { Found } from '../../solve/find/solutions.ts';
import { slotAt } from '../../solve/find/target.ts';
import { newTimeline, turned, withCursor } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game/game.ts';
import { handle, type Handlers, type Input } from '../input/input.ts';
import type { Stop } from '../ports.ts';
import type { FindAnswer, FindRequest, FindStatus } from '../services/find-job.ts';
import { SolverSearch } from '../solver/search.ts';
import type { Overlay } from '../view.ts';
import { findCaseOf, LAYERS } from './find-case.ts';
import type { ParsedWork } from './parsed-work.ts';
import type { Shortener } from './shortener.ts';

interface Owner extends Required<Pick<Activity, 'take' | 'linkFields'>> {
  readonly parsed: ReadonlySignal<ParsedWork>;
  readonly shortener: Shortener;
}

export interface Results extends FindStatus {
  /** How many solutions were asked for. */
  readonly count: number;
  /** There is none while the search runs, or if it was stopped. */
  readonly answer?: FindAnswer;
}

const FIRST_COUNT = 20;
const MOST_COUNT = 500;

/** Studio's Find. It shows the case on a cube of its own, so playing a solution leaves the text alone. */
export class Finder implements Activity {
  readonly orbitsOnly = true;
  readonly hasNoSummary = true;
  readonly game: Game;
  readonly search: SolverSearch;
  readonly goal = signal<GoalName>('solved');
  readonly auf = signal(false);
  readonly grey = signal<readonly number[]>([]);
  readonly results = signal<Results | undefined>();
  readonly played = signal<Found | undefined>();
  readonly case = computed(() => findCaseOf(this.owner.parsed.value));
  readonly layers = computed(() => {
    const chosen = this.chosen.value;
    return chosen && chosen.caseKey === this.caseKey.value ? chosen.layers : this.case.value.usualLayers;
  });
  /** Any solution then does just what the algorithm does. */
  readonly isSameEffect = computed(
    () => this.case.value.source === 'alg' && this.goal.value === 'solved' && this.grey.value.length === 0,
  );
  readonly hasMore = computed(() => {
    const results = this.results.value;
    return results?.found.length === FIRST_COUNT && results.count === FIRST_COUNT;
  });
  readonly overlay = computed((): Overlay => {
    const grey = this.grey.value;
    return { emphasis: (_, sticker) => ({ dim: grey.includes(sticker) }) };
  });
  /** Layers are chosen for one case. Another algorithm brings its own. */
  private readonly chosen = signal<{ caseKey: string; layers: readonly string[] } | undefined>();
  private readonly caseKey = computed(() => facelets(this.case.value.cube));
  private readonly request = computed((): FindRequest => {
    const grey = this.grey.value;
    const shown = grey.length > 0 ? [...SOLVED].filter((sticker) => !grey.includes(sticker)) : undefined;
    const layers = this.layers.value.join('');
    return { cube: this.case.value.cube, goal: this.goal.value, auf: this.auf.value, layers, shown };
  });
  private readonly handlers: Partial<Handlers> = {
    tap: ({ place }) => this.toggleGrey(place),
    undo: (input) => this.owner.take(input),
    redo: (input) => this.owner.take(input),
    seek: (input) => this.game.take(input),
    scrub: (input) => this.game.take(input),
    play: (input) => this.game.take(input),
    pause: (input) => this.game.take(input),
    scramble: () => this.game.take({ type: this.game.playback.playing.value ? 'pause' : 'play' }),
  };

  constructor(
    needs: Context,
    private readonly owner: Owner,
  ) {
    this.game = needs.newGame({ quiet: true });
    this.search = new SolverSearch(needs);
    const scheme = computed(() => owner.parsed.value.timeline.recording.scheme);
    computed(() => JSON.stringify([this.request.value, scheme.value])).subscribe(() => this.forget());
  }

  enter(): Stop {
    return () => this.stop();
  }

  take(input: Input): void {
    handle(this.handlers, input);
  }

  linkFields(): ReturnType<Owner['linkFields']> {
    return this.owner.linkFields();
  }

  setGoal(goal: GoalName): void {
    this.goal.value = goal;
  }

  setAuf(isFree: boolean): void {
    this.auf.value = isFree;
  }

  toggleLayer(letter: string): void {
    this.choose(LAYERS.filter((each) => this.layers.value.includes(each) !== (each === letter)));
  }

  clearGrey(): void {
    this.grey.value = [];
  }

  start(count = FIRST_COUNT): void {
    if (this.layers.value.length === 0) return;
    // Taking a solution that needs fewer layers must not change the search.
    this.choose(this.layers.value);
    this.stop();
    this.forget();
    let results: Results = { count, length: 0, share: 0, found: [] };
    const update = (changes: Partial<Results>): void => {
      results = { ...results, ...changes };
      this.results.value = results;
    };
    update({});
    this.search.find(
      { ...this.request.value, count },
      (answer) => update({ answer, found: answer.ok ? answer.value.solutions : [] }),
      (status) => update({ ...status, found: [...results.found, ...status.found] }),
    );
  }

  findMore(): void {
    this.start(MOST_COUNT);
  }

  /** The two searches' tables would be too large together. */
  prove(): void {
    this.search.stop();
    this.owner.shortener.start();
  }

  stop(): void {
    this.search.stop();
    this.owner.shortener.search.stop();
  }

  play(found: Found): void {
    this.played.value = found;
    this.show([...found.before, ...found.moves, ...found.after]);
    this.game.take({ type: 'play' });
  }

  /** A solution as it goes into the text. One that does the same as the algorithm ends in the same hold. */
  movesFor({ before, moves, after }: Found): Move[] {
    const all = [...this.case.value.opening, ...before, ...moves, ...after];
    if (!this.isSameEffect.value) return all;
    return [...all, ...effectOf([...invert(all), ...this.owner.parsed.value.moves]).amongCentres.rotation];
  }

  private choose(layers: readonly string[]): void {
    this.chosen.value = { caseKey: this.caseKey.value, layers };
  }

  private toggleGrey(place: number): void {
    const { cube } = this.game.moment.value;
    const piece = slotAt(place).map((each) => cube[each]);
    if (piece.length === 1) return;
    const others = this.grey.value.filter((sticker) => !piece.includes(sticker));
    this.grey.value = others.length < this.grey.value.length ? others : [...others, ...piece];
  }

  private forget(): void {
    this.search.stop();
    this.results.value = undefined;
    this.played.value = undefined;
    this.show([]);
  }

  private show(moves: readonly Move[]): void {
    const { scheme } = this.owner.parsed.value.timeline.recording;
    const start = newTimeline({ origin: this.case.value.cube, scheme });
    this.game.show(withCursor(turned(start, { moves, labels: [], source: 'address', at: 0 }), 0));
    this.game.rest();
  }
}
