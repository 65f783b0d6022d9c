import { computed, effect, signal, untracked } from '@preact/signals-core';
import { centreOf } from '../../cube/geometry.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import { isStageUnit, slidesOf, type StageUnit } from '../../learn/course/units.ts';
import { type Script, Demo } from '../follow/demo.ts';
import type { FollowerNeeds } from '../follow/follower.ts';
import type { Viewpoint } from '../view.ts';
import type { Course } from './course.ts';

const FROM_BELOW: Viewpoint = { seeing: [centreOf('D'), centreOf('F'), centreOf('R')] };

/** A unit's lesson: its idea, and then each case on a cube that plays it. */
export class Slides {
  readonly demo: Demo;
  readonly place = signal<{ unit: StageUnit; index: number }>({ unit: 'cross', index: 0 });
  readonly all = computed(() => slidesOf(this.place.value.unit));
  readonly slide = computed(() => this.all.value[this.place.value.index] ?? this.all.value[0]);

  constructor(
    needs: FollowerNeeds,
    private readonly course: Course,
    private readonly onEnd: (unit: StageUnit) => void,
  ) {
    this.demo = new Demo(needs, () => this.nextSlide());
    effect(() => {
      const script = this.script();
      untracked(() => this.demo.show(script));
    });
  }

  show(unit: StageUnit, index = 0): void {
    this.place.value = { unit, index };
    if (index === this.all.value.length - 1) this.course.reach(unit, 0);
  }

  /** The unit that is open keeps its place. */
  openUnit(unit: string): void {
    if (isStageUnit(unit) && unit !== this.place.value.unit) this.show(unit);
  }

  nextSlide(): void {
    const { unit, index } = this.place.value;
    if (index < this.all.value.length - 1) this.show(unit, index + 1);
    else this.onEnd(unit);
  }

  private script(): Script {
    const { stage, goal, parts } = this.slide.value;
    const moves = parts.flatMap((part) => part.moves);
    const showsBottom = moves.length === 0 && (stage === 'cross' || stage === 'corners');
    const scheme = this.course.scheme.value.join('');
    return {
      cube: cubeSolvedBy(moves),
      scheme,
      moves,
      goal,
      viewpoint: showsBottom ? FROM_BELOW : undefined,
    };
  }
}
