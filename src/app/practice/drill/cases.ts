import { computed, signal } from '@preact/signals-core';
import { type Case, isDrillable } from '../../../methods/cases.ts';
import { startFor } from '../../../practice/drill-case.ts';
import { PICKERS, type Records } from '../../../practice/pickers.ts';
import type { Random } from '../../../solve/random.ts';
import type { Course } from '../../learn/course.ts';
import type { Schedule } from '../../memory/schedule.ts';
import type { PracticeChoices } from '../choices.ts';

/** Which cases a drill asks: the person's own choice, a shortcut's, or the day's. */
export class DrillCases {
  /** The ids that a shortcut asked for. They are drilled in place of the person's own, which stay as they are. */
  readonly borrowed = signal<readonly string[] | undefined>();
  /** The day's cases are asked in the schedule's order until none is left. */
  readonly isDaily = signal(false);
  readonly all = computed(() => {
    const ids = this.isDaily.value
      ? this.schedule.left.value
      : (this.borrowed.value ?? this.choices.value.cases);
    return ids.flatMap((id) => this.course.findCase(id) ?? []).filter(isDrillable);
  });
  readonly ids = computed(() => this.all.value.map(({ id }) => id));
  /** The least that a real cube must have solved before the scramble of any of them. */
  readonly start = computed(() => startFor(this.all.value));
  /** A scramble does not tell which of several goals it is for. */
  readonly hasSeveralGoals = computed(() => new Set(this.all.value.map(({ to }) => to)).size > 1);

  constructor(
    private readonly choices: { readonly value: PracticeChoices },
    private readonly schedule: Schedule,
    private readonly course: Course,
  ) {}

  pick(records: Records, random: Random): Case | undefined {
    const ids = this.ids.value;
    if (this.isDaily.value || ids.length === 0) return this.all.value.at(0);
    return this.course.findCase(PICKERS[this.choices.value.picker](ids, records, random));
  }

  isNew({ id }: Case): boolean {
    return this.isDaily.value && this.schedule.daily.value.fresh.includes(id);
  }
}
