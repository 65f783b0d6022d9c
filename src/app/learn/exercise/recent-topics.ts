import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { StageUnit } from '../../../learn/course/units.ts';
import type { Trainer } from '../../../methods/types.ts';
import { isOnRealCube, type Task, type Topic, withinReach } from './task.ts';

const FIRST_STEP_TOPIC = { kind: 'step', step: 'cross', length: 4 } as const;

/** The last topic of each kind, so that a unit's practice or a trainer opens with the choices that it had. */
export class RecentTopics {
  /** Those from before the present task's. */
  readonly earlier = signal<readonly Topic[]>([]);

  constructor(private readonly task: ReadonlySignal<Task | undefined>) {}

  /** On screen or on a real cube, as it was last time. */
  forUnit(unit: StageUnit): Topic {
    const last = this.lastOf('unit');
    return { kind: 'unit', unit, isReal: last !== undefined && isOnRealCube(last) };
  }

  /** With no name, it is the step trainer on its last step. */
  forTrainer(trainer?: Trainer): Topic {
    if (trainer === 'pair') return this.lastOf(trainer) ?? { kind: trainer, choice: 'any' };
    const last = this.lastOf('step');
    const topic = last?.kind === 'step' ? last : FIRST_STEP_TOPIC;
    return withinReach({ ...topic, step: trainer ?? topic.step });
  }

  /** To be called before the task is replaced. */
  remember(): void {
    const topic = this.task.value?.topic;
    if (topic) this.earlier.value = [topic, ...this.earlier.value.filter(({ kind }) => kind !== topic.kind)];
  }

  private lastOf(kind: Topic['kind']): Topic | undefined {
    return [this.task.value?.topic, ...this.earlier.value].find((topic) => topic?.kind === kind);
  }
}
