/** A set of up to so many well-mixed 32-bit numbers. `Set` would take a good part of the solver's start-up. */
export class NumberSet {
  private readonly slots: Int32Array;
  private hasZero = false;

  constructor(most: number) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * most)));
  }

  /** Says whether the number is new. */
  add(number: number): boolean {
    if (number === 0) return !this.hasZero && (this.hasZero = true);
    const { slots } = this;
    let at = (number >> 8) & (slots.length - 1);
    while (slots[at] !== 0 && slots[at] !== number) at = (at + 1) & (slots.length - 1);
    const isNew = slots[at] === 0;
    slots[at] = number;
    return isNew;
  }
}
