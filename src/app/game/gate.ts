import { batch, signal } from '@preact/signals-core';

/** Keeps commands in order while one of them waits for something, such as a scramble that is still being found. */
export class Gate {
  readonly closed = signal(false);
  private readonly waiting: (() => void)[] = [];

  pass(command: () => void): void {
    if (this.closed.peek()) this.waiting.push(command);
    else batch(command);
  }

  /** Holds back every other command until `then` has had the value. */
  awaitValue<Value>(value: Promise<Value>, then: (value: Value) => void): void {
    this.closed.value = true;
    void value.then((arrived) => batch(() => this.open(() => then(arrived))));
  }

  private open(first: () => void): void {
    this.closed.value = false;
    first();
    while (this.waiting.length > 0 && !this.closed.peek()) this.waiting.shift()?.();
  }
}
