import { computed, signal } from '@preact/signals-core';
import type { Cube } from '../../../cube/cube.ts';
import { type Case, DRILL_CASES, findCase } from '../../../methods/cases.ts';
import { answerTo } from '../../../practice/drill-case.ts';
import {
  type CaseRecord,
  type PickerName,
  PICKERS,
  recordAfter,
  type Try,
} from '../../../practice/pickers.ts';
import type { Needs } from '../../context.ts';
import type { Course } from '../../learn/course.ts';
import type { Logbook } from '../logbook.ts';

export interface Question {
  readonly wanted: Case;
  /** With its last layer on top and its centres at home. */
  readonly cube: Cube;
}

/** What both drills share: which case comes next, and the verdict on the last. */
export class Questions {
  /** `before` is the case's record without this try. */
  readonly verdict = signal<(Question & { result: Try; before?: CaseRecord }) | undefined>();
  readonly answer = computed(() => {
    const verdict = this.verdict.value;
    return verdict && answerTo(verdict.cube, verdict.wanted, this.course.record.own);
  });
  readonly chosen = computed(() =>
    this.choices.value.cases.filter((id) => DRILL_CASES.some((each) => each.id === id)),
  );

  constructor(
    private readonly needs: Needs<'random'>,
    private readonly choices: { readonly value: { picker: PickerName; cases: readonly string[] } },
    private readonly logbook: Logbook,
    readonly course: Course,
  ) {}

  /** They have been read, or cannot be. */
  get knowsRecords(): boolean {
    return this.logbook.isLoaded.value || this.logbook.fault.value !== undefined;
  }

  pick(): Case | undefined {
    const ids = this.chosen.value;
    if (ids.length === 0) return undefined;
    return findCase(PICKERS[this.choices.value.picker](ids, this.logbook.records.value, this.needs.random));
  }

  judge(question: Question, right: boolean, ms: number): void {
    const { id } = question.wanted;
    this.keep({ ...question, result: { id, right, ms }, before: this.logbook.records.value.get(id) });
  }

  /** Only its owner knows how a real cube came out. */
  revise(right: boolean): void {
    const verdict = this.verdict.value;
    if (verdict) this.keep({ ...verdict, result: { ...verdict.result, right } });
  }

  clear(): void {
    this.verdict.value = undefined;
  }

  private keep(verdict: NonNullable<typeof this.verdict.value>): void {
    this.verdict.value = verdict;
    this.logbook.study(recordAfter(verdict.before, verdict.result));
  }
}
