/** A set of 32-bit hashes, of fixed capacity. `Set` would take a good part of the solver's start-up. */
export class NumberSet {
  private readonly slots: Int32Array;
  private hasZero = false;

  constructor(capacity: number) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity)));
  }

  /** Says whether the number is new. */
  add(number: number): boolean {
    // Zero marks an empty slot, so it is kept apart.
    if (number === 0) {
      const isFirstZero = !this.hasZero;
      this.hasZero = true;
      return isFirstZero;
    }
    const { slots } = this;
    let at = (number >> 8) & (slots.length - 1);
    while (slots[at] !== 0 && slots[at] !== number) at = (at + 1) & (slots.length - 1);
    const isNew = slots[at] === 0;
    slots[at] = number;
    return isNew;
  }
}
