import * as v from 'valibot';
import type { Storage } from '../ports.ts';
import { SAVED_PART, type SavedPart } from './earlier-work.ts';
import type { ReadOldKey, Upgrade, WorkPart } from './work-part.ts';
import type { OpenStored, Stored } from './stored.ts';

/** Earlier releases had versions 1 and 2 under the same keys, each in a format of the screen's own. */
const VERSION = 3;
const WORK = v.object({ version: v.literal(VERSION), parts: v.record(v.string(), SAVED_PART) });

export type SavedParts = Readonly<Partial<Record<string, SavedPart>>>;

export interface WorkFormat<Name extends string = string> {
  readonly key: string;
  readonly parts: Record<Name, WorkPart>;
  readonly upgrade: Upgrade;
}

/** A screen's saved value in one storage: the tab's own, or the one that tabs share. */
export class WorkStore {
  private readonly stored: Stored<SavedParts>;
  private cached: SavedParts | undefined;

  constructor(
    private readonly format: WorkFormat,
    private readonly storage: Storage,
    private readonly openStored: OpenStored,
    private readonly newVersion: (data: unknown) => SavedPart,
  ) {
    this.stored = openStored(format.key, (data) => this.read(data), storage);
  }

  load(): SavedParts {
    if (!this.cached || this.stored.isChangedElsewhere()) this.cached = this.stored.load() ?? this.upgraded();
    return this.cached;
  }

  /** Says whether it was saved. Where the changed parts do not fit, their short forms may. */
  save(changed: SavedParts, others = this.load()): boolean {
    const parts = { ...others, ...changed };
    const shorter = (): unknown => ({ version: VERSION, parts: { ...others, ...this.shortened(changed) } });
    const isSaved = this.stored.save({ version: VERSION, parts }, shorter);
    if (isSaved) this.cached = parts;
    return isSaved;
  }

  private shortened(parts: SavedParts): SavedParts {
    return mapParts(parts, (saved, name) => ({
      ...saved,
      data: this.format.parts[name]?.saveShort?.() ?? saved.data,
    }));
  }

  /** Every part must be readable, or the whole value is left untouched. */
  private read(data: unknown): SavedParts {
    const parts = v.is(WORK, data) ? data.parts : this.upgraded(data);
    mapParts(parts, (saved, name) => this.format.parts[name].read(saved.data));
    return parts;
  }

  private upgraded(old?: unknown): SavedParts {
    const readOldKey: ReadOldKey = (key, check) =>
      this.openStored(key, (data) => (check(data) ? (data as object) : undefined), this.storage).load();
    return mapParts(this.format.upgrade(old, readOldKey), this.newVersion);
  }
}

export function mapParts<From, To>(
  parts: Readonly<Partial<Record<string, From>>>,
  change: (part: From, name: string) => To | undefined,
): Record<string, To> {
  const changed = Object.entries(parts).map(([name, part]) => [
    name,
    part === undefined ? undefined : change(part, name),
  ]);
  return Object.fromEntries(changed.filter(([, part]) => part !== undefined));
}
