import { computed } from '@preact/signals-core';
import * as v from 'valibot';
import type { Move } from '../../cube/move.ts';
import { schemeOn } from '../../cube/orientation.ts';
import type { Colour } from '../../cube/scheme.ts';
import { type Case, CASE_SETS, type CaseSet, casesIn, type ListedSet } from '../../methods/cases.ts';
import { algorithmFor } from '../../learn/own-algorithms.ts';
import { COURSE_RECORD, type CourseRecord, LEARNT, type Mark, merged } from '../../learn/course/record.ts';
import type { UnitId } from '../../learn/course/units.ts';
import type { TwoLookStage } from '../../methods/methods.ts';
import { format } from '../../notation/format.ts';
import type { Needs } from '../context.ts';
import { Choices } from '../storage/choices.ts';
import { listedSet } from '../../learn/own-sets/goals.ts';
import { OwnSets } from './own-sets.ts';

/** The learner's progress, marks, own algorithms and choices. Learn and Practice share it. */
export class Course {
  readonly firstColour = computed(() => this.record.firstColour ?? 'W');
  /** A shop cube's colours, with the first colour at the bottom. */
  readonly scheme = computed(() => schemeOn(this.firstColour.value));
  /** Every set, the person's own last. Screens list sets and find cases here, so that none is left out. */
  readonly sets = computed((): readonly ListedSet[] => [
    ...CASE_SETS.map((id) => ({ id, cases: casesIn(id) })),
    ...this.ownListed.value,
  ]);
  readonly cases = computed(() => this.sets.value.flatMap(({ cases }) => cases));
  private readonly casesById = computed(() => new Map(this.cases.value.map((each) => [each.id, each])));
  readonly ownSets: OwnSets;
  private readonly ownListed = computed(() => this.ownSets.kept.value.map(listedSet));
  private readonly choices: Choices<CourseRecord>;

  constructor(needs: Needs<'stored'>) {
    this.ownSets = new OwnSets(needs);
    const read = (data: unknown): CourseRecord => v.parse(COURSE_RECORD, data);
    this.choices = new Choices(needs.stored('cubist.course', read), read({ version: 1 }));
  }

  get record(): CourseRecord {
    return this.choices.value;
  }

  findCase(id: string): Case | undefined {
    return this.casesById.value.get(id);
  }

  findSet(set: CaseSet): ListedSet | undefined {
    return this.sets.value.find(({ id }) => id === set);
  }

  casesIn(set: CaseSet): readonly Case[] {
    return this.findSet(set)?.cases ?? [];
  }

  levelOf(unit: UnitId): number | undefined {
    return this.record.levels[unit];
  }

  /** Progress only goes up. */
  reach(unit: UnitId, level: number): void {
    if (level <= (this.levelOf(unit) ?? -1)) return;
    this.choices.change({ levels: { ...this.record.levels, [unit]: Math.min(level, LEARNT) } });
  }

  markOf({ id }: Case): Mark {
    return this.record.marks[id] ?? 'new';
  }

  mark({ id }: Case, mark: Mark): void {
    this.choices.change({ marks: { ...this.record.marks, [id]: mark } });
  }

  algorithmFor(each: Case): readonly Move[] {
    return algorithmFor(each, this.record.own);
  }

  hasOwn({ id }: Case): boolean {
    return id in this.record.own;
  }

  /** With no moves, the usual algorithm is used again. */
  setOwn({ id }: Case, moves?: readonly Move[]): void {
    const { [id]: _replaced, ...others } = this.record.own;
    this.choices.change({ own: moves ? { ...others, [id]: format(moves) } : others });
  }

  setFirstColour(firstColour: Colour): void {
    this.choices.change({ firstColour });
  }

  setTwoLooks(stage: TwoLookStage, on: boolean): void {
    const others = this.record.twoLooks?.filter((other) => other !== stage) ?? [];
    this.choices.change({ twoLooks: on ? [...others, stage] : others });
  }

  merge(added: CourseRecord): void {
    this.choices.change(merged(this.record, added));
  }
}
