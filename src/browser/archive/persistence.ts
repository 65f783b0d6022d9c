import type { Signal } from '@preact/signals-core';

/** The browser's promise not to erase the site's data by itself. */
export class Persistence {
  private hasAsked = false;

  constructor(private readonly isLacking: Signal<boolean>) {
    void this.note(navigator.storage?.persisted());
  }

  /** Chrome may agree on a later visit. Firefox puts the question to the person, so a visit asks only once. */
  ask(): void {
    if (this.hasAsked) return;
    this.hasAsked = true;
    void this.note(navigator.storage?.persist());
  }

  /** A page that is not secure has no `navigator.storage`, and so gets no answer. */
  private async note(answer: Promise<boolean> | undefined): Promise<void> {
    this.isLacking.value = !(await answer?.catch(() => false));
  }
}
