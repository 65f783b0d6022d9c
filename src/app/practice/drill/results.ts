import { computed, signal } from '@preact/signals-core';
import { answerTo } from '../../../practice/drill-case.ts';
import { recallOf } from '../../../practice/memory/grading.ts';
import type { Card } from '../../../practice/memory/record.ts';
import { type CaseRecord, recordAfter, type Try } from '../../../practice/pickers.ts';
import type { Course } from '../../learn/course.ts';
import type { Schedule } from '../../memory/schedule.ts';
import type { SolveStore } from '../solve-store.ts';
import type { Question } from './question.ts';

interface Verdict extends Question {
  readonly result: Try;
  readonly isDaily: boolean;
  /** The case's record and card without this try, so that it can be revised. */
  readonly before: { readonly record?: CaseRecord; readonly card?: Card };
}

/** Puts each try of a drill in its case's record and in the schedule, and keeps the latest on show. */
export class DrillResults {
  readonly verdict = signal<Verdict | undefined>();
  readonly answer = computed(() => {
    const verdict = this.verdict.value;
    return verdict && answerTo(verdict.cube, verdict.wanted, this.course.record.own);
  });

  constructor(
    private readonly store: SolveStore,
    private readonly schedule: Schedule,
    private readonly course: Course,
  ) {}

  add(question: Question, outcome: Omit<Try, 'id'>, isDaily: boolean): void {
    const { id } = question.wanted;
    const before = { record: this.store.records.value.get(id), card: this.schedule.cardOf(id) };
    this.record({ ...question, result: { id, ...outcome }, isDaily, before });
  }

  revise(right: boolean): void {
    const verdict = this.verdict.value;
    if (verdict) this.record({ ...verdict, result: { ...verdict.result, right } });
  }

  hide(): void {
    this.verdict.value = undefined;
  }

  private record(verdict: Verdict): void {
    this.verdict.value = verdict;
    const { result, before, isDaily, isNew } = verdict;
    const recall = isNew ? 'shown' : recallOf(result, this.store.records.value);
    this.schedule.grade(result.id, { recall, isDaily }, before.card);
    if (!isNew) this.store.recordDrill(recordAfter(before.record, result));
  }
}
