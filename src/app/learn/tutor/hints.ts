import { computed, type ReadonlySignal, signal } from '@preact/signals-core';

/** The piece, the case, and the moves. */
export const ALL_HINTS = 3;

/** How much of a step is told. Hints that were asked for last until more of the cube is finished. */
export class Hints {
  /** Those that come without asking. */
  readonly free = signal(ALL_HINTS);
  /** The latest that were asked for on this cube, and how much work was done then. */
  readonly asked = signal<{ count: number; work: number } | undefined>();
  readonly told = computed(() => {
    const asked = this.asked.value;
    return Math.max(this.free.value, asked?.work === this.work.value ? asked.count : 0);
  });

  constructor(private readonly work: ReadonlySignal<number>) {}

  ask(count = this.told.value + 1): void {
    if (this.told.value < ALL_HINTS) this.asked.value = { count, work: this.work.value };
  }

  toggleTrying(): void {
    this.free.value = this.free.value === ALL_HINTS ? 0 : ALL_HINTS;
    this.asked.value = undefined;
  }
}
