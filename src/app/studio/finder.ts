import { computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { facelets, SOLVED } from '../../cube/cube.ts';
import { invert, type Move } from '../../cube/move.ts';
import { effectOf } from '../../learn/effect.ts';
import { GOAL_NAMES } from '../../methods/named-goals.ts';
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
import { partOf, type WorkPart } from '../storage/work-part.ts';
import type { Overlay } from '../view.ts';
import { findCaseOf, LAYERS } from './find-case.ts';
import type { Shortener } from './shortener.ts';
import type { WorkEditor } from './work-editor.ts';

interface Owner extends Required<Pick<Activity, 'take' | 'linkFields'>> {
  readonly editor: WorkEditor;
  readonly shortener: Shortener;
}

export interface Results extends FindStatus {
  /** How many solutions were asked for. */
  readonly count: number;
  /** There is none while the search runs, or if it was stopped. */
  readonly answer?: FindAnswer;
}

const CHOICES = v.object({
  goal: v.picklist(GOAL_NAMES),
  auf: v.boolean(),
  /** The stickers of the pieces that do not matter. */
  grey: v.array(v.picklist([...SOLVED])),
  chosen: v.optional(v.object({ caseKey: v.string(), layers: v.array(v.picklist(LAYERS)) })),
});
type Choices = v.InferOutput<typeof CHOICES>;

const FIRST_COUNT = 20;
const MOST_COUNT = 500;

/** Studio's Find. It shows the case on a cube of its own, so playing a solution leaves the text alone. */
export class Finder implements Activity {
  readonly orbitsOnly = true;
  readonly hasNoSummary = true;
  readonly game: Game;
  readonly search: SolverSearch;
  readonly choices = signal<Choices>({ goal: 'solved', auf: false, grey: [] });
  readonly results = signal<Results | undefined>();
  readonly played = signal<Found | undefined>();
  readonly case = computed(() => findCaseOf(this.owner.editor.parsed.value));
  readonly layers = computed(() => {
    const { chosen } = this.choices.value;
    return chosen && chosen.caseKey === this.caseKey.value ? chosen.layers : this.case.value.usualLayers;
  });
  /** Any solution then does just what the algorithm does. */
  readonly isSameEffect = computed(() => {
    const { goal, grey } = this.choices.value;
    return this.case.value.source === 'alg' && goal === 'solved' && grey.length === 0;
  });
  readonly hasMore = computed(() => {
    const results = this.results.value;
    return results?.found.length === FIRST_COUNT && results.count === FIRST_COUNT;
  });
  readonly overlay = computed((): Overlay => {
    const { grey } = this.choices.value;
    return { emphasis: (_, sticker) => ({ dim: grey.includes(sticker) }) };
  });
  /** Another algorithm brings its own layers, but the chosen ones stay from one scramble to the next. */
  private readonly caseKey = computed(() => {
    const { source, cube } = this.case.value;
    return source === 'alg' ? facelets(cube) : source;
  });
  private readonly request = computed((): FindRequest => {
    const { goal, auf, grey } = this.choices.value;
    const shown = grey.length > 0 ? [...SOLVED].filter((sticker) => !grey.includes(sticker)) : undefined;
    const layers = this.layers.value.join('');
    return { cube: this.case.value.cube, goal, auf, layers, shown };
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
    const scheme = computed(() => owner.editor.parsed.value.timeline.recording.scheme);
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

  choicesPart(): WorkPart<Choices> {
    return partOf(
      CHOICES,
      (choices) => this.choose(choices),
      () => this.choices.value,
    );
  }

  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.peek(), ...changes };
  }

  toggleLayer(letter: string): void {
    this.chooseLayers(LAYERS.filter((each) => this.layers.value.includes(each) !== (each === letter)));
  }

  start(count = FIRST_COUNT): void {
    if (this.layers.value.length === 0) return;
    // Taking a solution that needs fewer layers must not change the search.
    this.chooseLayers([...this.layers.value]);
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
    return [
      ...all,
      ...effectOf([...invert(all), ...this.owner.editor.parsed.value.moves]).amongCentres.rotation,
    ];
  }

  private chooseLayers(layers: string[]): void {
    this.choose({ chosen: { caseKey: this.caseKey.value, layers } });
  }

  private toggleGrey(place: number): void {
    const { cube } = this.game.moment.value;
    const piece = slotAt(place).map((each) => cube[each]);
    if (piece.length === 1) return;
    const { grey } = this.choices.value;
    const others = grey.filter((sticker) => !piece.includes(sticker));
    this.choose({ grey: others.length < grey.length ? others : [...others, ...piece] });
  }

  private forget(): void {
    this.search.stop();
    this.results.value = undefined;
    this.played.value = undefined;
    this.show([]);
  }

  private show(moves: readonly Move[]): void {
    const { scheme } = this.owner.editor.parsed.value.timeline.recording;
    const start = newTimeline({ origin: this.case.value.cube, scheme });
    this.game.show(withCursor(turned(start, { moves, labels: [], source: 'address', at: 0 }), 0));
    this.game.rest();
  }
}
