import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { centreOf } from '../../../cube/geometry.ts';
import { isInGoal } from '../../../cube/goal.ts';
import type { Move } from '../../../cube/move.ts';
import type { TutorMethod } from '../../../cube/strategies.ts';
import { firstLayerFor } from '../../../learn/progress.ts';
import { stepNamed } from '../../../methods/methods.ts';
import { isRegrip, type Style } from '../../../solve/lesson.ts';
import { TUTOR_TEXT } from '../../../text/en/learn.ts';
import type { Instruction } from '../../../text/instruction.ts';
import { newTimeline, type Timeline } from '../../../timeline/timeline.ts';
import type { Pause } from '../../follow/follower.ts';
import { placeIn, planOf, stepAt } from '../../follow/plan.ts';
import { unsolvedStickers } from '../../follow/saved.ts';
import { SolvingFollower, type SolvingNeeds } from '../../follow/solving-follower.ts';
import type { OpenedBy } from '../../game/change.ts';
import type { Input } from '../../input/input.ts';
import type { Summary, WorkPart } from '../../storage/work-part.ts';
import type { Overlay, Viewpoint } from '../../view.ts';
import type { Course } from '../course.ts';
import { ALL_HINTS, Hints } from './hints.ts';
import { emphasisOf, isAboutPieces, viewOf } from './pointing.ts';
import { LessonProgress } from './progress.ts';
import { type LessonSettings, SAVED_TUTOR, type SavedTutor } from './saved.ts';

interface Owner {
  readonly beforeReplacing?: () => void;
  /** An exercise sets the tutor a goal, and a cube that may not be replaced. */
  readonly exercise?: {
    readonly onGoal: () => void;
    /** Next was pressed with the goal reached. */
    readonly onNext: () => void;
  };
}

/** A lesson on one cube: the hold, and then the plan a step at a time, told or hidden behind hints. */
export class Tutor extends SolvingFollower {
  readonly progress = new LessonProgress(this.hand, this.guide);
  readonly hints = new Hints(this.progress.work);
  /** A change of grip at the start is no puzzle, and is told. In practice the learner may hold the cube any way. */
  readonly told = computed(() => {
    const lesson = this.progress.current.value?.lesson;
    return lesson && isRegrip(lesson) && !this.owner.exercise ? ALL_HINTS : this.hints.told.value;
  });
  /** Another method or algorithm has been chosen, and waits for the next step. */
  readonly isPlanOutdated = computed(() => this.wanted.value !== this.plannedAs.value);
  override readonly overlay = computed((): Overlay => {
    const { goal } = this.progress.settings.value;
    const step = this.pointedAt.value;
    const pointing =
      step && !isRegrip(step.lesson) ? emphasisOf(step, this.game.queue.shown.value) : undefined;
    const emphasis: Overlay['emphasis'] = (place, sticker) => ({
      ...pointing?.(place, sticker),
      ...(goal?.isMasked && !isInGoal(stepNamed(goal.stage).goal, sticker) && { dim: true }),
    });
    return { arrow: this.pacing.move.value, emphasis };
  });
  override readonly viewpoint = computed((): Viewpoint | undefined => {
    const current = this.pointedAt.value;
    const onPiece = current?.done === 0 && !this.game.busy.value ? viewOf(current.lesson) : undefined;
    return onPiece ?? (this.isReal.value ? this.pacing.viewpoint.value : undefined);
  });
  readonly part: WorkPart<SavedTutor> = {
    read: (data) => v.parse(SAVED_TUTOR, data),
    open: (saved) => this.restore(saved),
    save: () => this.save(),
    saveShort: () => this.save('short'),
    summarise: summaryOf,
  };
  private readonly pointedAt = computed(() =>
    this.pause.value || this.told.value === 0 ? undefined : this.progress.current.value,
  );
  private readonly style = computed((): Style => {
    const { own, twoLooks } = this.course.record;
    const { goal } = this.progress.settings.value;
    return { own, twoLooks: goal ? [goal.stage].filter(() => goal.inTwoLooks) : twoLooks };
  });
  /** The method and the style that the next plan will have, and those of the latest. */
  private readonly wanted = computed(() =>
    JSON.stringify([this.progress.settings.value.method, this.style.value]),
  );
  private readonly plannedAs = signal('');

  constructor(
    needs: SolvingNeeds,
    private readonly course: Course,
    private readonly owner: Owner,
  ) {
    super(needs, { beforeReplacing: owner.beforeReplacing, quiet: owner.exercise !== undefined });
    this.update();
    this.wanted.subscribe(() => {
      if (this.guide.place.value && (this.pause.value || !this.isReal.value)) this.update();
    });
  }

  /** With no timeline, the cube is scrambled. */
  begin(
    { isReal, ...settings }: LessonSettings & { isReal: boolean },
    timeline?: Timeline,
    freeHints = ALL_HINTS,
  ): void {
    this.owner.beforeReplacing?.();
    batch(() => {
      this.pacing.stop();
      this.isReal.value = isReal;
      this.progress.settings.value = settings;
      this.hints.free.value = freeHints;
      if (timeline) this.open(timeline);
      else this.game.take({ type: 'scramble' });
    });
  }

  chooseMethod(method: TutorMethod): void {
    this.progress.settings.value = { ...this.progress.settings.value, method };
  }

  /** Someone who takes up a real cube is first shown how it must look. */
  chooseReal(isReal: boolean): void {
    batch(() => {
      this.screen.confirmStray();
      this.smart.isWanted.value = false;
      this.isReal.value = isReal;
      this.setPause(isReal ? this.firstPause() : undefined);
    });
  }

  /** Plays what is left of the step. */
  showStep(): void {
    const lesson = this.progress.current.value?.lesson;
    this.pacing.start(() => this.advance() && this.progress.current.value?.lesson === lesson);
  }

  /** The learner has finished a real cube in a way of their own, so the one on screen catches up. */
  skipToGoal(): void {
    if (!this.progress.hasReachedGoal.value) this.open(newTimeline({ scheme: this.game.schemeName.value }));
  }

  protected override update(): void {
    if (this.keepsPlan()) this.search.stop();
    else this.plan();
    if (this.progress.hasReachedGoal.value) this.owner.exercise?.onGoal();
  }

  /** What is left of the step, or after a slip, the way back to it. */
  protected override movesAhead(): readonly Move[] {
    if (this.pause.value || this.progress.hasReachedGoal.value) return [];
    return this.progress.current.value?.left ?? this.guide.wayBack.value;
  }

  protected override moveToShow(): Instruction | undefined {
    return this.told.value === ALL_HINTS ? super.moveToShow() : undefined;
  }

  /** A cube that is set for practice stays until its goal is reached, and then rests. */
  protected override accepts(input: Input): boolean {
    return !this.owner.exercise || !(this.game.wouldReplaceCube(input) || this.progress.hasReachedGoal.value);
  }

  protected override firstPause(): Pause | undefined {
    return this.owner.exercise ? undefined : super.firstPause();
  }

  protected override recognisesSmart(): boolean {
    return super.recognisesSmart() && !this.progress.hasReachedGoal.value;
  }

  protected override hasStepBefore(): boolean {
    return super.hasStepBefore() && !this.progress.hasReachedGoal.value;
  }

  /** Nobody holds a cube that was scrambled on screen. */
  protected override meetCube(by: OpenedBy): void {
    const { moment, scheme } = this.game;
    if (by === 'scramble' || by === 'reset') this.isReal.value = false;
    this.progress.firstLayer.value = this.owner.exercise
      ? centreOf('D')
      : firstLayerFor(moment.value.cube, scheme.value, this.course.firstColour.value);
    super.meetCube(by);
    if (!this.progress.hasReachedGoal.value) this.hints.asked.value = undefined;
  }

  protected override next(): void {
    if (this.progress.hasReachedGoal.value) this.owner.exercise?.onNext();
    else super.next();
  }

  /** Someone who copies the moves is asked to compare the cubes after each stage. */
  protected override makeNextMove(): void {
    const before = this.progress.current.value;
    if (this.told.value < ALL_HINTS && this.movesAhead().length > 0) this.hints.ask(ALL_HINTS);
    super.makeNextMove();
    const endsStage = before && !isRegrip(before.lesson) && this.progress.stage.value !== before.stage;
    if (endsStage && this.isUnderWay.value && this.isReal.value && !this.owner.exercise)
      this.pause.value = before.stage;
  }

  /** A new plan takes over only between two steps, and before a real cube's next move has been shown. */
  private keepsPlan(): boolean {
    const [place, slip] = [this.guide.place.value, this.guide.slip.value];
    const isCopying = this.hasShortWayBack() && this.hints.free.value === ALL_HINTS;
    if (slip) return this.progress.isWorthTakingBack(slip, isCopying);
    if (!place) return false;
    const isOutdated = this.isPlanOutdated.value || (place.regrip.length > 0 && !this.isSmart.value);
    return !(isOutdated && this.progress.isBetweenSteps.value);
  }

  /** A new plan goes on with the piece that the last was about. */
  private plan(): void {
    const last = this.guide.lastPlace.value;
    const lesson = last && stepAt(last)?.step.lesson;
    const focus = lesson && isAboutPieces(lesson) ? lesson.cube[lesson.pieces[0][0]] : undefined;
    const { method } = this.progress.settings.value;
    const problem = {
      ...this.problem(),
      firstLayer: this.progress.firstLayer.value,
      style: { ...this.style.value, focus },
    };
    this.guide.leavePlan();
    this.plannedAs.value = this.wanted.value;
    this.solve(problem, method, (solution) =>
      this.guide.arrive(placeIn(planOf(problem.cube, method, solution))),
    );
  }

  private restore(saved: SavedTutor): void {
    this.progress.settings.value = saved.settings;
    this.progress.firstLayer.value = saved.firstLayer;
    this.plannedAs.value = saved.plannedAs;
    this.hints.free.value = saved.freeHints;
    this.hints.asked.value = saved.asked;
    this.restoreFollower(saved);
  }

  private save(form?: 'short'): v.InferInput<typeof SAVED_TUTOR> {
    return {
      ...this.saveFollower(form),
      settings: this.progress.settings.value,
      firstLayer: this.progress.firstLayer.value,
      plannedAs: this.plannedAs.value,
      freeHints: this.hints.free.value,
      asked: this.hints.asked.value,
    };
  }
}

function summaryOf(saved: SavedTutor): Summary | undefined {
  const stickers = unsolvedStickers(saved);
  const place = saved.isReal ? 'real' : 'screen';
  return stickers && { title: (language) => TUTOR_TEXT[language].lessonOn[place], stickers };
}
