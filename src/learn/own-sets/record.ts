// A person's own sets, as the browser and the backup store them. docs/storage.md describes it.
import * as v from 'valibot';
import { AIMS, type OwnSetId } from '../../methods/cases.ts';

export const MOST = { sets: 50, cases: 1000, characters: 200_000, name: 60, algorithm: 400 };
const MOST_DELETED = 10;

const textOf = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const NUMBER = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const OWN_SET_ID = v.custom<OwnSetId>((id) => typeof id === 'string' && /^own-[\w-]+$/.test(id));
export const SET_SOURCE = v.object({
  name: textOf(MOST.name),
  aim: v.picklist(AIMS),
  /** As it was pasted, with any lines that could not be read. */
  text: textOf(MOST.characters),
});
export type SetSource = v.InferOutput<typeof SET_SOURCE>;

const OWN_CASE = v.object({
  number: NUMBER,
  name: textOf(MOST.name),
  algorithms: v.pipe(v.array(textOf(MOST.algorithm)), v.minLength(1)),
});
export type OwnCase = v.InferOutput<typeof OWN_CASE>;

const OWN_SET = v.object({
  ...SET_SOURCE.entries,
  id: OWN_SET_ID,
  cases: v.pipe(v.array(OWN_CASE), v.maxLength(MOST.cases)),
  /** No number is used twice, or a new case would inherit the records of one that was taken out. */
  lastNumber: NUMBER,
  revision: NUMBER,
  isDeleted: v.optional(v.boolean()),
});
export type OwnSet = v.InferOutput<typeof OWN_SET>;

export const OWN_SETS = v.object({ version: v.literal(1), sets: v.array(OWN_SET) });
export type OwnSetsRecord = v.InferOutput<typeof OWN_SETS>;

export function isSameSet(a: OwnSet, b: OwnSet): boolean {
  const contentOf = ({ aim, cases }: OwnSet): string =>
    JSON.stringify([aim, cases.map(({ name, algorithms }) => [name, algorithms])]);
  return a.name === b.name && contentOf(a) === contentOf(b);
}

/** Nothing is overwritten: a set that differs from the one with its id is added beside it. */
export function withAdded(sets: readonly OwnSet[], added: OwnSet): OwnSet[] {
  const same = sets.find((set) => isSameSet(set, added));
  if (same) return sets.map((set) => (set === same ? { ...set, isDeleted: false } : set));
  const isTaken = sets.some(({ id }) => id === added.id);
  return isTaken ? withAdded(sets, { ...added, id: `${added.id}-2` }) : [...sets, added];
}

/** An edit of a revision that is no longer the stored one is added as a set of its own. */
export function withEdited(sets: readonly OwnSet[], edited: OwnSet): OwnSet[] {
  const before = sets.find(({ id, revision }) => id === edited.id && revision === edited.revision - 1);
  return before ? sets.map((set) => (set === before ? edited : set)) : withAdded(sets, edited);
}

export function withDeleted(sets: readonly OwnSet[], id: OwnSetId): OwnSet[] {
  const marked = sets.filter((set) => set.id === id).map((set) => ({ ...set, isDeleted: true }));
  const all = [...sets.filter((set) => set.id !== id), ...marked];
  const dropped = all.filter(({ isDeleted }) => isDeleted).slice(0, -MOST_DELETED);
  return all.filter((set) => !dropped.includes(set));
}
