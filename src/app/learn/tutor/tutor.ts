import { batch, computed, effect, signal } from '@preact/signals-core';
import { isSolved } from '../../../cube/cube.ts';
import { centreOf } from '../../../cube/geometry.ts';
import type { Move } from '../../../cube/move.ts';
import { isInGoal } from '../../../cube/goal.ts';
import type { TutorMethod } from '../../../cube/strategies.ts';
import { firstLayerFor } from '../../../learn/progress.ts';
import { stepNamed } from '../../../methods/methods.ts';
import { isRegrip } from '../../../solve/lesson.ts';
import type { Instruction } from '../../../text/instruction.ts';
import { newTimeline, type Timeline } from '../../../timeline/timeline.ts';
import type { Activity } from '../../activity.ts';
import type { Needs } from '../../context.ts';
import type { Change } from '../../game/change.ts';
import type { Game } from '../../game/game.ts';
import { handle, type Input } from '../../input/input.ts';
import { alongArrow } from '../../guide/along-arrow.ts';
import { saveBookmark } from '../../guide/bookmark.ts';
import { FollowAlong, type FollowAlongNeeds } from '../../guide/follow-along.ts';
import type { Guide } from '../../guide/guide.ts';
import type { Stop } from '../../ports.ts';
import type { Overlay, Viewpoint } from '../../view.ts';
import type { Course } from '../course.ts';
import { ALL_HINTS, Hints } from './hints.ts';
import { emphasisOf, viewOf } from './pointing.ts';
import { readTutor, type SavedTutor, type Terms } from './saved.ts';
import { Standing } from './standing.ts';

export type TutorNeeds = FollowAlongNeeds & Needs<'newGame' | 'newWorker' | 'stored' | 'tabStorage'>;

/** Whoever sets a tutor a goal. */
interface Examiner {
  readonly onGoal: () => void;
  /** Next was pressed with the goal reached. */
  readonly onNext: () => void;
}

/** A lesson on one cube: the hold, and then the plan a step at a time, told or hidden behind hints. */
export class Tutor implements Activity {
  readonly hasSteps = true;
  readonly game: Game;
  readonly standing: Standing;
  readonly guide: Guide;
  readonly hints: Hints;
  readonly along: FollowAlong;
  /** A step with no move: the hold, or the check after a stage. */
  readonly pause = signal<SavedTutor['pause']>();
  /** A change of grip at the start is no puzzle, and is told. In practice the learner may hold the cube any way. */
  readonly told = computed(() => {
    const lesson = this.standing.current.value?.lesson;
    return lesson && isRegrip(lesson) && !this.examiner ? ALL_HINTS : this.hints.told.value;
  });
  /** What is left of the step, or after a slip, the way back to it. */
  readonly movesLeft = computed((): readonly Move[] => {
    if (this.pause.value || this.standing.hasReachedGoal.value) return [];
    return this.standing.current.value?.left ?? this.guide.wayBack.value;
  });
  readonly instruction = computed((): Instruction | undefined => {
    const stickers = this.game.stickers.value;
    const [move] = this.movesLeft.value;
    if (this.pause.value) return { stickers, pause: this.pause.value === 'hold' ? 'hold' : 'check' };
    return move && this.told.value === ALL_HINTS ? { stickers, move } : undefined;
  });
  readonly overlay = computed((): Overlay => {
    const { goal } = this.standing.terms.value;
    const step = this.pointedAt.value;
    const pointing =
      step && !isRegrip(step.lesson) ? emphasisOf(step, this.game.queue.shown.value) : undefined;
    const emphasis: Overlay['emphasis'] = (place, sticker) => ({
      ...pointing?.(place, sticker),
      ...(goal?.isMasked && !isInGoal(stepNamed(goal.stage).goal, sticker) && { dim: true }),
    });
    return { arrow: this.along.arrow.value, emphasis };
  });
  readonly viewpoint = computed((): Viewpoint | undefined => {
    const current = this.pointedAt.value;
    const onPiece = current?.done === 0 && !this.game.busy.value ? viewOf(current.lesson) : undefined;
    return onPiece ?? (this.standing.terms.value.isReal ? this.along.viewpoint.value : undefined);
  });
  readonly canGoBack = computed(() => {
    if (this.pause.value === 'hold' || this.standing.hasReachedGoal.value) return false;
    return this.hasMoveToTakeBack || this.guide.slip.value !== undefined || this.firstPause() !== undefined;
  });
  private readonly pointedAt = computed(() =>
    this.pause.value || this.told.value === 0 ? undefined : this.standing.current.value,
  );

  constructor(
    needs: TutorNeeds,
    private readonly course: Course,
    key: string,
    private readonly examiner?: Examiner,
  ) {
    const stored = needs.stored(key, readTutor, needs.tabStorage);
    const onChange = (change: Change): void => this.follow(change);
    this.game = needs.newGame({ key: `${key}-game`, storage: needs.tabStorage, quiet: !!examiner, onChange });
    this.standing = new Standing(this.game, needs, course);
    this.guide = this.standing.guide;
    this.hints = new Hints(this.standing.work);
    this.along = new FollowAlong(needs, this);
    batch(() => this.restore(stored.load() ?? readTutor()));
    effect(() => void stored.save(this.saved()));
  }

  private get hasMoveToTakeBack(): boolean {
    const place = this.guide.place.value;
    return place !== undefined && (place.done > 0 || place.plan.route.halfMade(place) !== undefined);
  }

  /** With no timeline, the cube is scrambled. */
  begin(terms: Terms, timeline?: Timeline, freeHints = ALL_HINTS): void {
    batch(() => {
      this.along.autoplay.stop();
      this.standing.terms.value = terms;
      this.hints.free.value = freeHints;
      if (timeline) this.game.open(timeline);
      else this.game.take({ type: 'scramble' });
    });
  }

  chooseMethod(method: TutorMethod): void {
    this.standing.terms.value = { ...this.standing.terms.value, method };
  }

  enter(): Stop {
    return this.along.enter();
  }

  take(input: Input): void {
    if (handle({ next: () => this.next(), back: () => this.back() }, input)) return;

    this.along.autoplay.stop();
    if (!this.examiner || this.keepsToTask(input)) this.game.take(alongArrow(input, this.along.arrow.value));
  }

  next(): void {
    this.along.autoplay.stop();
    if (this.standing.hasReachedGoal.value) this.examiner?.onNext();
    else this.advance();
  }

  back(): void {
    this.along.autoplay.stop();
    if (!this.canGoBack.value) return;
    if (this.guide.slip.value) this.guide.mendSlip();
    else if (this.hasMoveToTakeBack) this.guide.back();
    else this.pause.value = this.firstPause();
  }

  /** Plays what is left of the step. */
  showStep(): void {
    const lesson = this.standing.current.value?.lesson;
    this.along.autoplay.start(() => this.advance() && this.standing.current.value?.lesson === lesson);
  }

  /** The learner has finished a real cube in a way of their own, so the one on screen catches up. */
  skipToGoal(): void {
    if (!this.standing.hasReachedGoal.value)
      this.game.open(newTimeline({ scheme: this.game.schemeName.value }));
  }

  /** Gives up the way back. */
  planFromHere(): void {
    this.guide.restore({});
  }

  /** Says whether there is another move to make. */
  advance(): boolean {
    batch(() => {
      if (this.pause.value) this.pause.value = undefined;
      else this.makeNextMove();
    });
    return this.movesLeft.value.length > 0;
  }

  /** Someone who copies the moves is asked to compare the cubes after each stage. */
  private makeNextMove(): void {
    const { current, terms } = this.standing;
    const before = current.value;
    if (this.told.value < ALL_HINTS && this.movesLeft.value.length > 0) this.hints.ask(ALL_HINTS);
    this.guide.next();
    const endsStage =
      before && current.value && current.value.stage !== before.stage && !isRegrip(before.lesson);
    if (endsStage && terms.value.isReal && !this.examiner) this.pause.value = before.stage;
  }

  /** A cube that is set for practice stays until its goal is reached, and then rests. */
  private keepsToTask({ type }: Input): boolean {
    const leavesCube =
      ['scramble', 'reset', 'open'].includes(type) ||
      (type === 'undo' && this.game.timeline.value.cursor === 0);
    return !leavesCube && !this.standing.hasReachedGoal.value;
  }

  private firstPause(): 'hold' | undefined {
    return this.examiner || isSolved(this.game.moment.value.cube) ? undefined : 'hold';
  }

  private follow(change: Change): void {
    if (change.type === 'opened') this.meetCube();
    else this.pause.value = undefined;
    this.guide.follow(change);
    if (this.standing.hasReachedGoal.value) this.examiner?.onGoal();
  }

  private meetCube(): void {
    const { moment, scheme } = this.game;
    this.standing.firstLayer.value = this.examiner
      ? centreOf('D')
      : firstLayerFor(moment.value.cube, scheme.value, this.course.firstColour.value);
    if (!this.standing.hasReachedGoal.value) this.hints.asked.value = undefined;
    this.pause.value = this.firstPause();
  }

  private restore({ terms, firstLayer, plannedAs, pause, freeHints, asked, bookmark }: SavedTutor): void {
    this.standing.terms.value = terms;
    this.standing.firstLayer.value = firstLayer;
    this.standing.plannedAs.value = plannedAs;
    this.pause.value = pause;
    this.hints.free.value = freeHints;
    this.hints.asked.value = asked;
    this.guide.restore(bookmark);
  }

  private saved(): object {
    const { terms, firstLayer, plannedAs } = this.standing;
    return {
      version: 1,
      terms: terms.value,
      firstLayer: firstLayer.value,
      plannedAs: plannedAs.value,
      pause: this.pause.value,
      freeHints: this.hints.free.value,
      asked: this.hints.asked.value,
      bookmark: saveBookmark(this.guide.bookmark()),
    };
  }
}
