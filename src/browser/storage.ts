import type { Notice } from '../text/page/shell.ts';

/**
 * One value in local storage. A value that cannot be read, because it is damaged or from a later version,
 * keeps its key for good, and the next key of the series takes over: `name`, `name.2`, `name.3`.
 */
export class Stored<Value> {
  readonly value: Value | undefined;
  private key: string;

  /** `read` throws on what it does not understand. */
  constructor(
    private readonly name: string,
    private readonly read: (data: unknown) => Value,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.key = name;
    this.value = this.load(1);
  }

  /** Where it does not fit, a smaller form of it may. */
  save(data: unknown, smaller?: () => unknown): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(data));
    } catch (error) {
      if (smaller) return this.save(smaller());
      this.notify(
        error instanceof Error && error.name === 'QuotaExceededError' ? 'storage-full' : 'storage-blocked',
      );
    }
  }

  onWriteElsewhere(callback: () => void): void {
    addEventListener('storage', ({ key }) => key === this.key && callback());
  }

  private load(attempt: number): Value | undefined {
    this.key = attempt === 1 ? this.name : `${this.name}.${attempt}`;
    const text = this.text();
    if (text === null && attempt > 1) this.notify('storage-damaged');
    try {
      return text === null ? undefined : this.read(JSON.parse(text));
    } catch {
      return this.load(attempt + 1);
    }
  }

  private text(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      this.notify('storage-blocked');
      return null;
    }
  }
}
