import { batch, computed, effect, untracked } from '@preact/signals-core';
import type { Ports, Stop } from '../ports.ts';
import { type EarlierEntry, EarlierWork, type SavedPart } from './earlier-work.ts';
import type { Summary } from './work-part.ts';
import type { OpenStored } from './stored.ts';
import { mapParts, type SavedParts, type WorkFormat, WorkStore } from './work-store.ts';

export type SavingNeeds = Pick<Ports, 'time' | 'device' | 'random' | 'storage' | 'privateStorage'> & {
  readonly stored: OpenStored;
};

const SAVE_INTERVAL_MS = 250;
const ID_COUNT = 2 ** 32;

/**
 * A screen's work, as one stored value. The tab keeps a copy to reload, and a new tab starts from the shared one. A
 * part is written only when it has changed. It may overwrite the version that it grew from; any other version is
 * another tab's work, and goes on the list of earlier work.
 */
export class SavedWork<Name extends string = string> {
  readonly hasEarlier = computed(() => this.earlier.entries.value.some((entry) => this.summaryOf(entry)));
  private readonly earlier: EarlierWork;
  private readonly own: WorkStore;
  private readonly shared: WorkStore;
  /** This tab's latest version of each part. */
  private versions: SavedParts = {};
  /** The shared versions that this tab's work grew from. */
  private parents: SavedParts = {};
  /** Changes that did not fit in the shared storage. Each later save tries them again. */
  private unshared: SavedParts = {};
  private readonly watched = new Map<string, { text: string; hasChanged: boolean; stop: Stop }>();
  private stopWaiting: Stop | undefined;
  private savedAt = -Infinity;

  constructor(
    private readonly needs: SavingNeeds,
    private readonly format: WorkFormat<Name>,
  ) {
    const newVersion = (data: unknown): SavedPart => this.newVersion(data);
    this.earlier = new EarlierWork(needs.stored, `${format.key}-earlier`);
    this.own = new WorkStore(format, needs.privateStorage, needs.stored, newVersion);
    this.shared = new WorkStore(format, needs.storage, needs.stored, newVersion);
    this.open();
    needs.device.hidden.subscribe((isHidden) => isHidden && this.saveOnLeaving());
  }

  /** The earlier work that this release can read. */
  listEarlier(): (EarlierEntry & Summary)[] {
    return this.earlier.entries.value.flatMap((entry) => {
      const summary = this.summaryOf(entry);
      return summary ? { ...entry, ...summary } : [];
    });
  }

  /** To be called before something replaces a part. Says whether there was work to keep. */
  setAside(name: Name): boolean {
    const part = this.format.parts[name];
    return this.keep(
      name,
      untracked(() => part.saveShort?.() ?? part.save()),
    );
  }

  /** The work that it replaces goes on the list in turn. */
  bringBack({ id, part: name, data }: EarlierEntry): void {
    const part = this.format.parts[name as Name];
    const replaced = untracked(() => part.save());
    batch(() => {
      part.open(part.read(data));
      part.show?.();
    });
    this.keep(name, replaced);
    if (this.saveNow(name, data)) this.earlier.remove(id);
  }

  private open(): void {
    const own = this.own.load();
    this.versions = Object.keys(own).length > 0 ? own : this.shared.load();
    this.parents = this.versions;
    if (this.versions !== own && Object.keys(this.versions).length > 0) this.own.save(this.versions);
    const open = (name: string, { data }: SavedPart): void => {
      const part = this.format.parts[name as Name];
      part.open(part.read(data));
    };
    batch(() => mapParts(this.versions, (saved, name) => open(name, saved)));
    for (const name of Object.keys(this.format.parts)) this.snapshot(name);
  }

  /** A part's data, if that differs from the last snapshot. The part is then watched until its next change. */
  private snapshot(name: string): unknown {
    const last = this.watched.get(name);
    const watch = { text: '', hasChanged: false, stop: (): void => undefined };
    let data: unknown;
    last?.stop();
    watch.stop = effect(() => {
      watch.hasChanged = watch.text !== '';
      if (watch.hasChanged) return untracked(() => this.saveSoon());
      data = this.format.parts[name as Name].save();
      watch.text = JSON.stringify(data ?? null);
    });
    this.watched.set(name, watch);
    return watch.text === last?.text ? undefined : data;
  }

  private saveSoon(): void {
    const { time, device } = this.needs;
    const delay = device.hidden.peek() ? 0 : this.savedAt + SAVE_INTERVAL_MS - time.now();
    this.stopWaiting ??= time.later(() => this.saveChanges(), Math.max(0, delay));
  }

  private saveChanges(): void {
    this.stopWaiting?.();
    this.stopWaiting = undefined;
    this.savedAt = this.needs.time.now();
    const changes = mapParts(Object.fromEntries(this.watched), ({ hasChanged }, name) => {
      const data = hasChanged ? this.snapshot(name) : undefined;
      return data === undefined ? undefined : this.newVersion(data);
    });
    const toSave = { ...this.unshared, ...changes };
    this.write(toSave, (name) => this.makeRoomFor(name));
    this.unshared = mapParts(toSave, (saved, name) =>
      saved.id === this.parents[name]?.id ? undefined : saved,
    );
  }

  /** Writes a new version even if this tab's last was the same, which another tab may replace. Says whether it fit. */
  private saveNow(name: string, data: unknown): boolean {
    this.snapshot(name);
    this.unshared = { ...this.unshared, [name]: this.newVersion(data) };
    this.saveChanges();
    return this.unshared[name] === undefined;
  }

  /** A clock or a caret has moved with no change of the work, so it updates only what is still this tab's. */
  private saveOnLeaving(): void {
    this.saveChanges();
    const updates = mapParts(this.versions, (saved, name) => {
      const data = this.snapshot(name);
      return data === undefined ? undefined : { ...saved, data };
    });
    this.write(updates, (name) => this.shared.load()[name]?.id === this.parents[name]?.id);
  }

  private write(changes: SavedParts, mayShare: (name: string) => boolean): void {
    if (Object.keys(changes).length === 0) return;
    this.own.save(changes, this.versions);
    this.versions = { ...this.versions, ...changes };
    const toShare = mapParts(changes, (saved, name) => (mayShare(name) ? saved : undefined));
    if (Object.keys(toShare).length === 0 || !this.shared.save(toShare)) return;
    for (const name of Object.keys(toShare)) this.earlier.remove(this.parents[name]?.id);
    this.parents = { ...this.parents, ...toShare };
  }

  /** Says whether the shared version of a part may now be overwritten. */
  private makeRoomFor(name: string): boolean {
    const theirs = this.shared.load()[name];
    if (!theirs || theirs.id === this.parents[name]?.id) return true;
    const entry = { ...theirs, part: name };
    return !this.summaryOf(entry) || this.earlier.isSaved(entry) || this.earlier.add(entry);
  }

  private keep(name: string, data: unknown): boolean {
    const entry = { ...this.newVersion(data), part: name };
    const isWorthKeeping = data !== undefined && this.summaryOf(entry) !== undefined;
    // Where the list has no room, the shared version is the only saved copy, and must not be overwritten.
    if (isWorthKeeping && !this.earlier.add(entry)) this.parents = { ...this.parents, [name]: undefined };
    return isWorthKeeping;
  }

  private summaryOf({ part: name, data }: EarlierEntry): Summary | undefined {
    const part = this.format.parts[name as Name];
    try {
      return part.summarise?.(part.read(data));
    } catch {
      // A later release may have put it on the list, where it stays.
      return undefined;
    }
  }

  private newVersion(data: unknown): SavedPart {
    return { id: this.needs.random(ID_COUNT), at: this.needs.time.date(), data };
  }
}
