import type { Messages } from '../messages.ts';
import type { Storage } from '../ports.ts';

/** `read` throws on what it does not understand. The storage is the shared one by default. */
export type OpenStored = <Value>(
  key: string,
  read: (data: unknown) => Value,
  storage?: Storage,
) => Stored<Value>;

/**
 * One value in storage. A value that cannot be read, because it is damaged or from a later version, keeps its key
 * for good, and the next key of the series takes over: `name`, `name.2`, `name.3`.
 */
export class Stored<Value> {
  private key: string;
  /** What was under the key when this tab last read or wrote it. */
  private lastText: string | null = null;

  /** `read` throws on what it does not understand. */
  constructor(
    private readonly name: string,
    private readonly read: (data: unknown) => Value,
    private readonly storage: Storage,
    private readonly messages: Pick<Messages, 'notify'>,
  ) {
    this.key = name;
  }

  load(inSeries = 1): Value | undefined {
    this.key = inSeries === 1 ? this.name : `${this.name}.${inSeries}`;
    const text = this.text();
    this.lastText = text;
    if (text === null && inSeries > 1) this.messages.notify('storage-damaged');
    try {
      return text === null ? undefined : this.read(JSON.parse(text));
    } catch {
      return this.load(inSeries + 1);
    }
  }

  /** Says whether it was saved. Where it does not fit, a smaller form of it may. */
  save(data: unknown, smaller?: () => unknown): boolean {
    try {
      const text = JSON.stringify(data);
      this.storage.set(this.key, text);
      this.lastText = text;
      return true;
    } catch (error) {
      if (smaller) return this.save(smaller());
      const isFull = error instanceof Error && error.name === 'QuotaExceededError';
      this.messages.notify(isFull ? 'storage-full' : 'storage-blocked');
      return false;
    }
  }

  isChangedElsewhere(): boolean {
    return this.text() !== this.lastText;
  }

  onWriteElsewhere(callback: () => void): void {
    this.storage.onWriteElsewhere(this.key, callback);
  }

  private text(): string | null {
    try {
      return this.storage.get(this.key);
    } catch {
      this.messages.notify('storage-blocked');
      return null;
    }
  }
}
