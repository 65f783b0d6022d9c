import { batch, signal } from '@preact/signals-core';

/** A part whose code is fetched when it is first wanted. After a failure, wanting it again tries again. */
export class Lazy<Part> {
  readonly part = signal<Part | undefined>();
  readonly failed = signal(false);
  private waiting: ((part: Part) => void)[] | undefined;
  private failures = 0;

  constructor(
    private readonly fetchPart: () => Promise<Part>,
    private readonly onFailure: (cause: 'first-failure' | 'retry') => void,
  ) {}

  /** For a part that is already here. */
  static of<Part>(part: Part): Lazy<Part> {
    const lazy = new Lazy(
      async () => part,
      () => undefined,
    );
    lazy.part.value = part;
    return lazy;
  }

  /** Calls back at once if the part is here. Calls that wait are made in order. */
  use(callback: (part: Part) => void = () => undefined): void {
    const part = this.part.peek();
    if (part !== undefined) callback(part);
    else if (this.waiting) this.waiting.push(callback);
    else this.load([callback]);
  }

  private load(waiting: ((part: Part) => void)[]): void {
    this.waiting = waiting;
    this.failed.value = false;
    this.fetchPart().then(
      (part) => this.arrive(part, waiting),
      () => this.fail(),
    );
  }

  private arrive(part: Part, waiting: readonly ((part: Part) => void)[]): void {
    batch(() => {
      this.part.value = part;
      for (const callback of waiting) callback(part);
    });
  }

  private fail(): void {
    this.waiting = undefined;
    this.failed.value = true;
    this.failures++;
    this.onFailure(this.failures > 1 ? 'retry' : 'first-failure');
  }
}
