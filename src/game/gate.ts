import { batch, signal } from '@preact/signals-core';

/** Keeps commands in order while one of them waits for something, such as a scramble that is still being found. */
export class Gate {
  readonly closed = signal(false);
  private readonly waiting: (() => void)[] = [];

  /** Gives the command's result, or nothing if it has to wait. */
  pass<Outcome>(command: () => Outcome): Outcome | undefined {
    if (!this.closed.peek()) return command();
    this.waiting.push(command);
    return undefined;
  }

  /** Holds back every other command until `then` has had the value. */
  awaitValue<Value>(value: Promise<Value>, then: (value: Value) => void): void {
    this.closed.value = true;
    void value.then((arrived) =>
      batch(() => {
        this.closed.value = false;
        then(arrived);
        while (this.waiting.length > 0 && !this.closed.peek()) this.waiting.shift()?.();
      }),
    );
  }
}
