import { computed, signal } from '@preact/signals-core';
import { type Cube, isSolved } from '../../../cube/cube.ts';
import { centreOf } from '../../../cube/geometry.ts';
import { isMet } from '../../../cube/goal.ts';
import { withBottom } from '../../../cube/orientation.ts';
import type { TutorMethod } from '../../../cube/strategies.ts';
import { stageAt, workDone } from '../../../learn/progress.ts';
import { type Stage, stepNamed } from '../../../methods/methods.ts';
import type { CubeInHand } from '../../follow/cube-in-hand.ts';
import type { Guide } from '../../follow/guide.ts';
import { type Slip, stepAt } from '../../follow/plan.ts';
import type { CurrentStep } from './pointing.ts';
import type { LessonSettings } from './saved.ts';

/** Further than this, solving the cube again is the shorter way. */
const LONGEST_SLIP = 200;

/** How far a learner's cube has got in a method. */
export class LessonProgress {
  readonly settings = signal<LessonSettings>({ method: 'beginner' });
  /** The centre sticker of the first layer. */
  readonly firstLayer = signal(centreOf('D'));
  /** It is the plan's, which may not yet have followed a change of the settings. */
  readonly method = computed(() => {
    const place = this.guide.place.value ?? this.guide.slip.value?.place;
    return (place?.plan.method ?? this.settings.value.method) as TutorMethod;
  });
  readonly hasReachedGoal = computed(() => {
    const { goal } = this.settings.value;
    const cube = withBottom(this.hand.cube.value, this.firstLayer.value);
    return goal !== undefined && isMet(stepNamed(goal.stage).goal, cube);
  });
  readonly current = computed((): CurrentStep | undefined => {
    const place = this.guide.place.value;
    const found = place && stepAt(place);
    if (!found?.step.lesson || this.hasReachedGoal.value) return undefined;
    return {
      stage: found.step.stage as Stage,
      lesson: found.step.lesson,
      done: found.done,
      left: found.left,
    };
  });
  readonly isBetweenSteps = computed(
    () => this.current.value?.done === 0 && !this.guide.place.value?.isHalfway,
  );
  /** An algorithm takes finished work apart on its way, so this is the work that was done when the step began. */
  readonly work = computed(() => {
    const slip = this.guide.slip.value;
    return this.workOn(slip ? startOfStep(slip) : (this.current.value?.lesson.cube ?? this.hand.cube.value));
  });
  readonly stage = computed(() => this.current.value?.stage ?? stageAt(this.method.value, this.work.value));

  constructor(
    private readonly hand: CubeInHand,
    private readonly guide: Guide,
  ) {}

  /** Turns off the plan are worth taking back if they have undone work or, for someone who is copying, added none. */
  isWorthTakingBack(slip: Slip, isCopying: boolean): boolean {
    if (isSolved(slip.from) || slip.moves.length > LONGEST_SLIP) return false;
    const gain = this.workOn(this.hand.cube.value) - this.workOn(startOfStep(slip));
    return gain < 0 || (gain === 0 && isCopying);
  }

  private workOn(cube: Cube): number {
    return workDone(this.method.value, withBottom(cube, this.firstLayer.value));
  }
}

function startOfStep({ place, from }: Slip): Cube {
  return (place && stepAt(place)?.step.lesson?.cube) ?? from;
}
