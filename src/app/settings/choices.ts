import { type Signal, signal } from '@preact/signals-core';
import type { Stored } from './stored.ts';

/** Stored choices that tabs merge field by field: a change writes only the fields that it names. */
export class Choices<Fields extends object> {
  private readonly state: Signal<Fields>;
  private unsaved: Partial<Fields> = {};

  constructor(
    private readonly stored: Stored<Fields>,
    defaults: Fields,
  ) {
    this.state = signal(stored.load() ?? defaults);
  }

  get value(): Fields {
    return this.state.value;
  }

  change(changes: Partial<Fields>): void {
    this.state.value = { ...this.state.peek(), ...changes };
    const unsaved = { ...this.unsaved, ...changes };
    const isSaved = this.stored.save({ ...this.state.peek(), ...this.stored.load(), ...unsaved });
    this.unsaved = isSaved ? {} : unsaved;
  }

  followOtherTabs(): void {
    this.stored.onWriteElsewhere(() => {
      this.state.value = { ...this.state.peek(), ...this.stored.load(), ...this.unsaved };
    });
  }
}
