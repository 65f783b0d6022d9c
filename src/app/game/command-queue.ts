import { batch, signal } from '@preact/signals-core';

/** Keeps commands in order while one of them waits for something, such as a scramble that is still being found. */
export class CommandQueue {
  readonly isBlocked = signal(false);
  private readonly waiting: (() => void)[] = [];

  run(command: () => void): void {
    if (this.isBlocked.peek()) this.waiting.push(command);
    else batch(command);
  }

  /** Holds back every other command until `then` has had the value. */
  awaitValue<Value>(value: Promise<Value>, then: (value: Value) => void): void {
    this.isBlocked.value = true;
    void value.then((arrived) => batch(() => this.resume(() => then(arrived))));
  }

  private resume(first: () => void): void {
    this.isBlocked.value = false;
    first();
    while (this.waiting.length > 0 && !this.isBlocked.peek()) this.waiting.shift()?.();
  }
}
