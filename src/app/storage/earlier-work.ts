import { type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { OpenStored, Stored } from './stored.ts';

/** One version of one part of a screen's work. No two versions have the same `id`. */
export const SAVED_PART = v.object({ id: v.number(), at: v.number(), data: v.unknown() });
export type SavedPart = v.InferOutput<typeof SAVED_PART>;

const ENTRY = v.object({ ...SAVED_PART.entries, part: v.string() });
const LIST = v.object({ version: v.literal(1), entries: v.array(ENTRY) });
export type EarlierEntry = v.InferOutput<typeof ENTRY>;

const MOST_OF_A_PART = 50;
/** All five screens' lists together leave half of the browser's storage for the work in progress. */
const MOST_CHARACTERS = 500_000;

/** A screen's work that something else has replaced, the latest first. Every tab has the same list. */
export class EarlierWork {
  readonly entries: Signal<readonly EarlierEntry[]>;
  private readonly stored: Stored<readonly EarlierEntry[]>;
  private hasUnsaved = false;

  constructor(stored: OpenStored, key: string) {
    this.stored = stored(key, (data) => v.parse(LIST, data).entries);
    this.entries = signal(this.stored.load() ?? []);
    this.stored.onWriteElsewhere(() => this.refresh());
  }

  /** It takes the place of any entry with the same data. Says whether it was saved. */
  add(entry: EarlierEntry): boolean {
    const others = this.refresh().filter((other) => !isSame(other, entry));
    return this.save(withinLimits([entry, ...others]));
  }

  /** An entry that did not fit in storage is still listed in this tab, but is not safe. */
  isSaved(entry: EarlierEntry): boolean {
    return this.refresh().some((other) => isSame(other, entry)) && !this.hasUnsaved;
  }

  remove(id: number | undefined): void {
    const entries = this.refresh();
    if (entries.some((entry) => entry.id === id)) this.save(entries.filter((entry) => entry.id !== id));
  }

  private refresh(): readonly EarlierEntry[] {
    if (this.stored.isChangedElsewhere()) this.entries.value = this.stored.load() ?? [];
    return this.entries.peek();
  }

  private save(entries: readonly EarlierEntry[]): boolean {
    this.entries.value = entries;
    this.hasUnsaved = !this.stored.save({ version: 1, entries });
    return !this.hasUnsaved;
  }
}

function isSame(a: EarlierEntry, b: EarlierEntry): boolean {
  return a.part === b.part && JSON.stringify(a.data) === JSON.stringify(b.data);
}

/** The newest entry always stays. A large one that no longer fits goes alone, and takes no older ones with it. */
function withinLimits([newest, ...older]: readonly EarlierEntry[]): EarlierEntry[] {
  const kept = [newest];
  let room = MOST_CHARACTERS;
  for (const entry of older) {
    const { length } = JSON.stringify(entry);
    if (length > room || kept.filter(({ part }) => part === entry.part).length >= MOST_OF_A_PART) continue;
    kept.push(entry);
    room -= length;
  }
  return kept;
}
