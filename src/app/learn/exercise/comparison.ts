import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { SOLVED } from '../../../cube/cube.ts';
import { halfTurns } from '../../../cube/metrics.ts';
import type { Move } from '../../../cube/move.ts';
import { Position } from '../../../learn/position.ts';
import { cheapestPairs } from '../../../learn/solvers/pairs.ts';
import { lengthOf } from '../../../methods/trainers.ts';
import { movesIn } from '../../../solve/solver.ts';
import { Demo } from '../../follow/demo.ts';
import type { FollowerNeeds } from '../../follow/follower.ts';
import type { Course } from '../course.ts';
import type { StepAttempt } from './step-attempt.ts';
import { goalFor, type Task } from './task.ts';

const MOST_WAYS_SHOWN = 4;

/** What the comparison sees of its exercise. */
interface Compared {
  readonly task: ReadonlySignal<Task | undefined>;
  readonly attempt: StepAttempt;
  readonly movesMade: ReadonlySignal<readonly Move[]>;
  readonly wasHelped: ReadonlySignal<boolean>;
  proceed(): void;
}

/** A trainer's result: the person's moves beside the best, each of which can be watched. */
export class Comparison {
  readonly demo: Demo;
  readonly watching = signal<readonly Move[] | undefined>();
  /** The step's shortest solutions, or the pair's algorithm. */
  readonly best = computed((): (readonly Move[])[] => {
    const { topic, cube = SOLVED } = this.exercise.task.value ?? {};
    if (topic?.kind === 'step') return this.exercise.attempt.best.value.slice(0, MOST_WAYS_SHOWN);
    return [movesIn({ steps: cheapestPairs(new Position(cube), { own: this.course.record.own }) })];
  });
  /** Only a solution that was found with no hint is praised. */
  readonly verdict = computed(() => {
    const { task, movesMade, wasHelped } = this.exercise;
    if (this.lengthOf(movesMade.value) > this.lengthOf(this.best.value[0])) return 'longer';
    if (task.value?.isRepeat) return 'repeated';
    return wasHelped.value ? 'helped' : 'found';
  });

  constructor(
    needs: FollowerNeeds,
    private readonly course: Course,
    private readonly exercise: Compared,
  ) {
    this.demo = new Demo(needs, () => exercise.proceed());
  }

  /** As the task's shortest solution is counted. */
  lengthOf(moves: readonly Move[]): number {
    const topic = this.exercise.task.value?.topic;
    return topic?.kind === 'step' ? lengthOf(topic.step, moves) : halfTurns(moves);
  }

  /** With no moves, the person's own cube is shown again. */
  watch(moves?: readonly Move[]): void {
    const task = this.exercise.task.value;
    this.watching.value = moves;
    if (task && moves)
      this.demo.show({ cube: task.cube, scheme: task.scheme, moves, goal: goalFor(task.topic) });
  }
}
