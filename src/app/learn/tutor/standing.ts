import { computed, effect, signal, untracked } from '@preact/signals-core';
import type { Cube } from '../../../cube/cube.ts';

import { isMet } from '../../../cube/goal.ts';
import { stageAt, workDone } from '../../../learn/progress.ts';
import { withBottom } from '../../../cube/orientation.ts';
import type { TutorMethod } from '../../../cube/strategies.ts';
import { type Stage, stepNamed } from '../../../methods/methods.ts';
import type { Style } from '../../../solve/lesson.ts';
import type { Problem } from '../../../solve/solver.ts';
import type { Needs } from '../../context.ts';
import type { Game } from '../../game/game.ts';
import { Guide } from '../../guide/guide.ts';
import { movesLeft, type Place, type Slip, stepAt } from '../../guide/plan.ts';
import type { Course } from '../course.ts';
import { type Current, isAboutPieces } from './pointing.ts';
import { readTutor } from './saved.ts';

/** Where a learner's cube stands in a method. Turns off the plan are judged by the work that they leave finished. */
export class Standing {
  readonly guide: Guide;
  readonly terms = signal(readTutor().terms);
  /** The centre sticker of the first layer. */
  readonly firstLayer = signal(readTutor().firstLayer);
  /** The method and the style of the latest plan. */
  readonly plannedAs = signal('');
  /** It is the plan's, which may not yet have followed a change of terms. */
  readonly method = computed(() => {
    const place = this.guide.place.value ?? this.guide.slip.value?.place;
    return (place?.plan.method ?? this.terms.value.method) as TutorMethod;
  });
  readonly hasReachedGoal = computed(() => {
    const { goal } = this.terms.value;
    return (
      goal !== undefined && isMet(stepNamed(goal.stage).goal, withBottom(this.cube, this.firstLayer.value))
    );
  });
  readonly current = computed((): Current | undefined => {
    const place = this.guide.place.value;
    const { step, done = 0 } = (place && stepAt(place)) ?? {};
    if (!place || !step?.lesson || this.hasReachedGoal.value) return undefined;
    const left = movesLeft(place).slice(0, step.moves.length - done);
    return { stage: step.stage as Stage, lesson: step.lesson, done, left };
  });
  /** An algorithm takes finished work apart on its way, so this is the work that was done when the step began. */
  readonly work = computed(() => {
    const slip = this.guide.slip.value;
    return this.workOn(slip ? startOfStep(slip) : (this.current.value?.lesson.cube ?? this.cube));
  });
  readonly stage = computed(() => this.current.value?.stage ?? stageAt(this.method.value, this.work.value));

  constructor(
    private readonly game: Game,
    needs: Needs<'newWorker' | 'time'>,
    private readonly course: Course,
  ) {
    this.guide = new Guide(game, needs, {
      method: () => this.terms.value.method,
      details: (last) => this.details(last),
      isHarmless: (slip) => this.workOn(this.cube) >= this.workOn(startOfStep(slip)),
    });
    effect(() => this.followStyle());
  }

  private get cube(): Cube {
    return this.game.moment.value.cube;
  }

  private get style(): Style {
    const { own, twoLooks } = this.course.record;
    const { goal } = this.terms.value;
    return { own, twoLooks: goal ? [goal.stage].filter(() => goal.inTwoLooks) : twoLooks };
  }

  private get wanted(): string {
    return JSON.stringify([this.terms.value.method, this.style]);
  }

  private workOn(cube: Cube): number {
    return workDone(this.method.value, withBottom(cube, this.firstLayer.value));
  }

  /** A new plan goes on with the piece that the last was about. */
  private details(last: Place | undefined): Partial<Problem> {
    const lesson = last && stepAt(last)?.step.lesson;
    const focus = lesson && isAboutPieces(lesson) ? lesson.cube[lesson.pieces[0][0]] : undefined;
    this.plannedAs.value = this.wanted;
    return { firstLayer: this.firstLayer.value, style: { ...this.style, focus } };
  }

  /** Another method or algorithm takes over between two steps, and never in the middle of one. */
  private followStyle(): void {
    const place = this.guide.place.value;
    const isBetweenSteps = place && this.current.value?.done === 0 && !place.plan.route.halfMade(place);
    if (isBetweenSteps && this.wanted !== this.plannedAs.value) untracked(() => this.guide.planAgain());
  }
}

function startOfStep({ place, from }: Slip): Cube {
  return (place && stepAt(place)?.step.lesson?.cube) ?? from;
}
