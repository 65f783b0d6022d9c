import { type Signal, signal } from '@preact/signals-core';
import type { Stored } from './stored.ts';

/** Choices that each tab makes for itself, and where the tab keeps them for a reload. */
interface OwnChoices<Fields> {
  readonly fields: readonly (keyof Fields)[];
  readonly stored: Stored<Fields>;
}

/** Stored choices that tabs merge and follow field by field: a change writes only the fields that it names. */
export class Choices<Fields extends object> {
  private readonly state: Signal<Fields>;
  private unsaved: Partial<Fields> = {};

  constructor(
    private readonly stored: Stored<Fields>,
    defaults: Fields,
    private readonly own?: OwnChoices<Fields>,
  ) {
    this.state = signal({ ...(stored.load() ?? defaults), ...this.ownFieldsOf(own?.stored.load()) });
    own?.stored.save(this.state.peek());
    stored.onWriteElsewhere(() => {
      const before = this.state.peek();
      this.state.value = { ...before, ...stored.load(), ...this.unsaved, ...this.ownFieldsOf(before) };
    });
  }

  get value(): Fields {
    return this.state.value;
  }

  change(changes: Partial<Fields>): void {
    this.state.value = { ...this.state.peek(), ...changes };
    const unsaved = { ...this.unsaved, ...changes };
    const isSaved = this.stored.save({ ...this.state.peek(), ...this.stored.load(), ...unsaved });
    this.unsaved = isSaved ? {} : unsaved;
    this.own?.stored.save(this.state.peek());
  }

  private ownFieldsOf(choices: Fields | undefined): Partial<Fields> {
    const entries = choices && this.own?.fields.map((field) => [field, choices[field]]);
    return Object.fromEntries(entries ?? []);
  }
}
