import { computed, effect, signal, untracked } from '@preact/signals-core';
import type { Case } from '../../methods/cases.ts';
import { answerTo } from '../../practice/drill-case.ts';
import { isOfLastLayer, questionOn, type TwoSidesQuestion } from '../../practice/memory/two-sides.ts';
import { type CaseRecord, PICKERS, recordAfter } from '../../practice/pickers.ts';
import type { Needs } from '../context.ts';
import type { Course } from '../learn/course.ts';

export const CHOSEN_CASES = 'chosen';

interface Choices {
  readonly value: { readonly cases: readonly string[]; readonly toRecognise?: string };
  change(changes: { toRecognise: string }): void;
}

/** Asks for cases by name, with no cube. Naming a case is not solving it, so nothing here is graded or stored. */
export class RecognitionDrill {
  readonly asked = signal<TwoSidesQuestion | undefined>();
  readonly given = signal<Case | undefined>();
  readonly score = signal({ right: 0, of: 0 });
  /** The person's chosen cases, and then each set. Those with no last-layer case are left out. */
  readonly sources = computed(() => {
    const chosen = this.choices.value.cases.flatMap((id) => this.course.findCase(id) ?? []);
    return [{ id: CHOSEN_CASES, name: undefined, cases: chosen }, ...this.course.sets.value].filter(
      ({ cases }) => cases.some(isOfLastLayer),
    );
  });
  readonly source = computed(
    () => this.sources.value.find(({ id }) => id === this.choices.value.toRecognise) ?? this.sources.value[0],
  );
  readonly answer = computed(() => {
    const asked = this.asked.value;
    return asked && this.given.value && answerTo(asked.cube, asked.wanted, this.course.record.own);
  });
  private readonly pool = computed(() => this.source.value.cases.filter(isOfLastLayer));
  /** So that a case that was missed comes back more often. */
  private readonly records = new Map<string, CaseRecord>();

  constructor(
    private readonly needs: Needs<'random'>,
    private readonly choices: Choices,
    private readonly course: Course,
  ) {
    effect(() => {
      const asked = this.asked.value;
      // Another tab may delete a person's own set.
      if (asked && !course.findCase(asked.wanted.id)) untracked(() => this.next());
    });
  }

  choose(toRecognise: string): void {
    this.choices.change({ toRecognise });
    this.score.value = { right: 0, of: 0 };
    this.next();
  }

  next(): void {
    const { random } = this.needs;
    const pool = this.pool.value;
    const ids = pool
      .map(({ id }) => id)
      .filter((id) => pool.length === 1 || id !== this.asked.value?.wanted.id);
    const picked = PICKERS.weighted(ids, this.records, random);
    const [wanted] = pool.filter(({ id }) => id === picked);
    this.given.value = undefined;
    this.asked.value = questionOn(wanted, this.course.casesIn(wanted.set), random);
  }

  name(given: Case): void {
    const id = this.asked.value?.wanted.id;
    if (id === undefined || this.given.value) return;
    const right = given.id === id;
    this.records.set(id, recordAfter(this.records.get(id), { id, right, ms: 0 }));
    this.score.value = { right: this.score.value.right + Number(right), of: this.score.value.of + 1 };
    this.given.value = given;
  }
}
