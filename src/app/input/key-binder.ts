import { signal } from '@preact/signals-core';
import type { Preferences } from '../settings/preferences.ts';
import { type Binding, isChord, type KeyPress } from './keys.ts';

export const BINDABLE_MOVES = 'U D L R F B M E S x y z Uw Dw Lw Rw Fw Bw'
  .split(' ')
  .flatMap((name) => [name, `${name}'`, `${name}2`]);

/** These keep the page usable, or only change other keys. */
const UNBINDABLE = /^(Tab|Escape|Shift|Control|Alt|Meta|CapsLock)/;

/** Makes a key of one's own. */
export class KeyBinder {
  readonly key = signal<Omit<Binding, 'does'> | undefined>();
  readonly does = signal(BINDABLE_MOVES[0]);
  /** The last key came with a modifier, which a binding cannot have. */
  readonly refused = signal(false);

  constructor(private readonly preferences: Preferences) {}

  /** Says whether the key was taken. */
  capture(press: Omit<KeyPress, 'at'>): boolean {
    if (UNBINDABLE.test(press.key)) return false;
    const label = /^\S$/.test(press.key) ? press.key.toUpperCase() : press.code;
    this.refused.value = isChord(press) || press.shiftKey;
    this.key.value = this.refused.value ? undefined : { code: press.code, label };
    return true;
  }

  choose(does: string): void {
    this.does.value = does;
  }

  bind(): void {
    const key = this.key.value;
    if (key)
      this.preferences.change({ bindings: [...this.without(key.code), { ...key, does: this.does.value }] });
  }

  unbind(code: string): void {
    this.preferences.change({ bindings: this.without(code) });
  }

  private without(code: string): Binding[] {
    return this.preferences.settings.value.bindings.filter((binding) => binding.code !== code);
  }
}
