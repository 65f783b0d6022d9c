import { computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  OWN_SETS,
  type OwnSet,
  type OwnSetsRecord,
  withAdded,
  withDeleted,
  withEdited,
} from '../../learn/own-sets/record.ts';
import type { OwnSetId } from '../../methods/cases.ts';
import type { Needs } from '../context.ts';
import type { Stored } from '../storage/stored.ts';

/** The person's own sets. Each change is made to what is stored at that moment, so tabs keep each other's. */
export class OwnSets {
  readonly kept = computed(() => this.all.value.filter(({ isDeleted }) => !isDeleted));
  readonly deleted = computed(() => this.all.value.filter(({ isDeleted }) => isDeleted));
  private readonly all = signal<readonly OwnSet[]>([]);
  private readonly stored: Stored<OwnSetsRecord>;

  constructor(needs: Needs<'stored'>) {
    this.stored = needs.stored('cubist.sets', (data) => v.parse(OWN_SETS, data));
    this.all.value = this.load();
    this.stored.onWriteElsewhere(() => {
      this.all.value = this.load();
    });
  }

  get record(): OwnSetsRecord {
    return { version: 1, sets: this.kept.value };
  }

  find(id: string): OwnSet | undefined {
    return this.kept.value.find((set) => set.id === id);
  }

  /** Says whether it was stored. */
  save(set: OwnSet): boolean {
    return this.change((sets) => withEdited(sets, set));
  }

  delete(id: OwnSetId): void {
    this.change((sets) => withDeleted(sets, id));
  }

  restore(id: OwnSetId): void {
    this.change((sets) => sets.map((set) => (set.id === id ? { ...set, isDeleted: false } : set)));
  }

  merge({ sets: added }: OwnSetsRecord): void {
    this.change((sets) => added.reduce(withAdded, sets));
  }

  private load(): OwnSet[] {
    return this.stored.load()?.sets ?? [];
  }

  private change(edit: (sets: OwnSet[]) => OwnSet[]): boolean {
    const sets = edit(this.load());
    const isSaved = this.stored.save({ version: 1, sets });
    if (isSaved) this.all.value = sets;
    return isSaved;
  }
}
