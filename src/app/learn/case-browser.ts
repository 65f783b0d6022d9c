import { batch, computed, signal } from '@preact/signals-core';
import { type Case, type CaseSet, cubeOf, type Group, isSetName } from '../../methods/cases.ts';
import { caseOn } from '../../methods/recognition.ts';
import { type SetName, SETS } from '../../methods/sets/all.ts';
import type { Course } from './course.ts';

/** A set with fewer cases is seen at a glance. */
const FEWEST_IN_GROUPS = 30;

/** Narrows the cases down to a set, one of its groups, and in a large set one case of the corners. */
export class CaseBrowser {
  readonly set = signal<CaseSet>('beginner');
  readonly group = signal<Group | undefined>();
  readonly corners = signal<Case | undefined>();
  readonly groups = computed(() => {
    const cases = this.course.casesIn(this.set.value);
    const groups = [...new Set(cases.map(({ group }) => group))];
    return cases.length < FEWEST_IN_GROUPS || groups.length < 2 ? [] : groups;
  });
  readonly cornerCases = computed(() =>
    [...new Set(this.cornersOf.value.values())].flatMap((each) => each ?? []),
  );
  readonly cases = computed(() => {
    const corners = this.corners.value;
    return this.inGroup.value.filter((each) => !corners || this.cornersOf.value.get(each) === corners);
  });
  private readonly inGroup = computed(() => {
    const group = this.group.value;
    return this.course.casesIn(this.set.value).filter((each) => !group || each.group === group);
  });
  private readonly cornersOf = computed(() => {
    const set = this.set.value;
    const by = isSetName(set) && (SETS[set].cornerSet as SetName | undefined);
    const pairs =
      by && this.group.value && this.inGroup.value.map((each) => [each, caseOn(by, cubeOf(each))] as const);
    return new Map(pairs || []);
  });

  constructor(private readonly course: Course) {}

  show(set: CaseSet, group?: string): void {
    batch(() => {
      this.set.value = set;
      this.group.value = this.groups.value.find((each) => each === group);
      this.corners.value = undefined;
    });
  }

  /** A second press goes back to the whole group. */
  toggleCorners(corners: Case): void {
    this.corners.value = this.corners.value === corners ? undefined : corners;
  }
}
