import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { apply, SOLVED } from '../../../cube/cube.ts';
import type { Alternative } from '../../../methods/better/alternatives.ts';
import type { MethodName } from '../../../methods/methods.ts';
import { stepsOfSolve } from '../../../methods/steps/steps.ts';
import { isWholeSolve } from '../../../practice/review/reconstruction.ts';
import { afterInspection, asHeld, placed, timelineOf } from '../../../practice/review/replay.ts';
import type { Start } from '../../../timeline/recording.ts';
import { withCursor } from '../../../timeline/timeline.ts';
import type { Activity } from '../../activity.ts';
import type { Needs } from '../../context.ts';
import type { Game } from '../../game/game.ts';
import type { Input } from '../../input/input.ts';
import type { Course } from '../../learn/course.ts';
import { type Stop, together } from '../../ports.ts';
import { SolverSearch } from '../../solver/search.ts';
import type { Choices } from '../../storage/choices.ts';
import type { WorkPart } from '../../storage/work-part.ts';
import type { PracticeChoices } from '../choices.ts';
import { readReview, type SavedReview, saveReview, type Subject, summaryOf } from './saved.ts';

const NO_SOLVE: Subject = { origin: SOLVED, setup: [], moves: [] };
const WATCHING: readonly Input['type'][] = ['play', 'pause', 'seek', 'scrub', 'undo', 'redo'];

/** One solve, cut into steps and replayed, with better ways to do the step that is open. */
export class Review implements Activity {
  readonly game: Game;
  readonly orbitsOnly = true;
  readonly hasNoSummary = true;
  readonly search: SolverSearch;
  readonly subject = signal(NO_SOLVE);
  readonly hasSolve = computed(() => this.subject.value !== NO_SOLVE);
  readonly isWhole = computed(() => isWholeSolve(this.subject.value));
  /** The method named for all the person's solves. A pasted solve may be anyone's, so it has none. */
  readonly ownMethod = computed(() =>
    this.subject.value.solveId === undefined ? undefined : this.choices.value.method,
  );
  private readonly namedMethod = computed(() => this.subject.value.method ?? this.ownMethod.value);
  readonly canNameForAll = computed(
    () => this.subject.value.solveId !== undefined && this.namedMethod.value !== this.ownMethod.value,
  );
  readonly cut = computed(() => {
    const { origin, setup, moves, times } = this.subject.value;
    return stepsOfSolve(apply(origin, setup), moves, { times, method: this.namedMethod.value });
  });
  readonly steps = computed(() => (this.cut.value ? placed(this.cut.value.steps) : []));
  /** With no steps, it is the solve as it was given. */
  readonly replay = computed(() =>
    this.cut.value ? asHeld(this.subject.value, this.cut.value.steps) : this.subject.value,
  );
  readonly openAt = signal<number | undefined>();
  /** Those of the open step, once they are found. */
  readonly alternatives = signal<readonly Alternative[] | undefined>();
  /** The alternative that the cube shows in place of the solve. */
  readonly watched = signal<Alternative | undefined>();
  /** The step of the latest move on show. */
  readonly currentAt = computed(() => {
    const { cursor } = this.game.timeline.value;
    const open = this.openAt.value;
    if (this.watched.value || (open !== undefined && this.steps.value[open]?.from === cursor)) return open;
    return cursor === 0 ? undefined : this.steps.value.findIndex(({ to }) => cursor <= to);
  });
  /** The solve plays as soon as it is next on show. */
  playsOnShow = false;
  /** Playing one step stops after this many of the solve's moves. */
  private stopsAt: number | undefined;

  constructor(
    needs: Needs<'newGame' | 'newWorker' | 'time'>,
    private readonly choices: Choices<PracticeChoices>,
    private readonly course: Course,
  ) {
    this.game = needs.newGame({ quiet: true });
    this.search = new SolverSearch(needs);
  }

  get part(): WorkPart<SavedReview> {
    return {
      read: readReview,
      open: ({ subject, step }) => this.open(subject, step),
      save: () =>
        this.hasSolve.value
          ? saveReview({ subject: this.subject.value, step: this.openAt.value })
          : undefined,
      summarise: summaryOf,
    };
  }

  /** The solve is cut only while it is on show, and again whenever another method is named. */
  enter(): Stop {
    return together(
      effect(() => this.showOpenStep()),
      effect(() => this.findAlternatives()),
      effect(() => this.stopAfterStep()),
    );
  }

  open(subject: Subject, step?: number): void {
    batch(() => {
      this.subject.value = subject;
      this.openAt.value = step;
    });
  }

  /** For this solve alone. */
  nameMethod(method: MethodName | undefined): void {
    this.open({ ...this.subject.value, method });
  }

  nameForAll(): void {
    batch(() => {
      this.choices.change({ method: this.namedMethod.value });
      this.open({ ...this.subject.value, method: undefined }, this.openAt.value);
    });
  }

  toggleStep(at: number): void {
    this.openAt.value = at === this.openAt.value ? undefined : at;
  }

  playStep(at: number): void {
    const { from, to } = this.steps.value[at];
    this.showSolve(from);
    this.take({ type: 'play' });
    this.stopsAt = to;
    this.stopAfterStep();
  }

  /** Plays it from the moment at which the open step began. */
  watch(alternative: Alternative): void {
    const { origin, setup, scheme } = this.subject.value;
    const before = this.steps.value.slice(0, this.openAt.value).flatMap(({ moves }) => moves);
    const line = { origin, scheme, setup: [...setup, ...before], moves: alternative.moves };
    const timeline = timelineOf(before.length === 0 ? afterInspection(line) : line);
    this.watched.value = alternative;
    // Playing from the end shows the start for a moment before the first turn.
    this.game.show(withCursor(timeline, Infinity));
    this.take({ type: 'play' });
  }

  showSolve(cursor = this.openStepBegins()): void {
    this.stopsAt = undefined;
    this.watched.value = undefined;
    this.game.show(withCursor(timelineOf(this.replay.value), cursor));
  }

  /** The cube when a step began, upright. */
  startOf(at: number): Start {
    const { origin, setup, scheme, moves } = this.replay.value;
    return { origin, scheme, setup: [...setup, ...moves.slice(0, this.steps.value[at].from)] };
  }

  /** Space plays and pauses here, and nothing turns the cube. */
  take(input: Input): void {
    const toggle = this.game.playback.playing.value ? 'pause' : 'play';
    this.stopsAt = undefined;
    if (input.type === 'scramble') this.game.take({ type: toggle });
    else if (input.type === 'reset') this.showSolve(0);
    else if (WATCHING.includes(input.type)) this.game.take(input);
  }

  private openStepBegins(): number {
    const [steps, at] = [this.steps.value, this.openAt.value];
    return at === undefined ? 0 : (steps[at]?.from ?? 0);
  }

  private showOpenStep(): void {
    const cursor = this.openStepBegins();
    untracked(() => {
      this.showSolve(cursor);
      if (this.playsOnShow) this.take({ type: 'play' });
      this.playsOnShow = false;
    });
  }

  private stopAfterStep(): void {
    const { timeline, playback } = this.game;
    if (playback.playing.value && timeline.value.cursor === this.stopsAt) playback.pause();
  }

  private findAlternatives(): Stop | undefined {
    const [solve, index] = [this.cut.value, this.openAt.value];
    this.alternatives.value = undefined;
    if (index === undefined || !solve?.steps[index]) return undefined;
    const found = solve.steps[index].case;
    const algorithms = found && { [found.id]: this.course.algorithmFor(found) };
    return untracked(() =>
      this.search.alternatives({ solve, index, algorithms }, (alternatives) => {
        this.alternatives.value = alternatives;
      }),
    );
  }
}
