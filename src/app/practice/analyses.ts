import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { MethodName } from '../../methods/methods.ts';
import { figuresOf, type SolveFigures } from '../../practice/insight/figures.ts';
import { LATEST_SOLVES, type Usual, usualOf } from '../../practice/insight/usual.ts';
import type { StoredSolve } from '../../practice/log/log.ts';
import { DNF } from '../../practice/solve.ts';
import type { Needs } from '../context.ts';
import type { Stop } from '../ports.ts';

const SLICE_MS = 10;

type Known = WeakMap<StoredSolve, SolveFigures | undefined>;

/** Cuts a session's solves into steps: the newest first, between frames, and only while something shows them. */
export class Analyses {
  /** Oldest first, as far as they are known. */
  readonly all = computed(() => {
    const { known } = this.progress.value;
    return this.withMoves.value.flatMap((solve) => known.get(solve) ?? []);
  });
  /** How many solves are still to be cut. */
  readonly waiting = computed(() => {
    const { known } = this.progress.value;
    return this.withMoves.value.filter((solve) => !known.has(solve)).length;
  });
  private readonly withMoves = computed(() =>
    this.solves.value.filter(({ moves, penalty }) => moves !== '' && penalty !== DNF),
  );
  private readonly named = computed(() => this.choices.value.method);
  /** Naming another method starts afresh. */
  private readonly known = computed((): { known: Known; method?: MethodName } => ({
    known: new WeakMap(),
    method: this.named.value,
  }));
  /** What is known is mutated, so a new wrapper tells subscribers. */
  private readonly progress = computed(() => ({ ...this.known.value, batches: this.batches.value }));
  private readonly batches = signal(0, {
    watched: () => {
      this.stop = effect(() => this.work());
    },
    unwatched: () => this.stop?.(),
  });
  private stop: Stop | undefined;

  constructor(
    private readonly needs: Needs<'time'>,
    private readonly solves: ReadonlySignal<readonly StoredSolve[]>,
    private readonly choices: { readonly value: { readonly method?: MethodName } },
  ) {}

  /** From the latest solves by a method. It fills in a moment after a view has first read it. */
  usualOf(method: MethodName): Usual {
    return usualOf(this.all.value.slice(-LATEST_SOLVES).filter((solve) => solve.method === method));
  }

  /** Subscribers hear of a batch at a time, and the first is all that the findings need. */
  private work(): Stop {
    const { time } = this.needs;
    const { known, method } = this.known.value;
    const queue = this.withMoves.value.filter((solve) => !known.has(solve));
    let unreported = 0;
    const slice = (): void => {
      for (const end = time.now() + SLICE_MS; queue.length > 0 && time.now() < end; unreported++) {
        const [solve] = queue.splice(-1);
        known.set(solve, figuresOf(solve, method));
      }
      if (queue.length > 0) stop = time.later(slice, 0);
      if (queue.length > 0 && unreported < LATEST_SOLVES) return;
      unreported = 0;
      this.batches.value++;
    };
    let stop = time.later(slice, 0);
    return () => stop();
  }
}
