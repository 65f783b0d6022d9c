import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { reconstructionOfSolve } from '../../../practice/review/reconstruction.ts';
import { findSolve, type StoredSolve } from '../../../practice/log/log.ts';
import type { Phrase } from '../../messages.ts';
import type { Activity } from '../../activity.ts';
import type { SolveStore } from '../solve-store.ts';
import { readPasted } from './pasted.ts';
import type { Retry } from './retry.ts';
import type { Review } from './review.ts';
import type { Subject } from './saved.ts';

/** Which of the review's pages is open: `review/ID` for a stored solve, `review` for any other, or `retry`. */
export class ReviewPages {
  readonly shown = signal<'review' | 'retry' | undefined>();
  readonly activity = computed((): Activity | undefined => this.shown.value && this[this.shown.value]);
  readonly page = computed(() => {
    const id = this.awaitedId.value ?? (this.shown.value === 'review' ? this.solveId : undefined);
    return id === undefined ? this.shown.value : `review/${id}`;
  });
  /** The stored solve under review, unless it has been deleted since. */
  readonly solve = computed(() => findSolve(this.store.log.value, this.solveId));
  /** An address has named this solve before the solves were loaded. */
  private readonly awaitedId = signal<string | undefined>();

  constructor(
    readonly review: Review,
    readonly retry: Retry,
    private readonly store: SolveStore,
    private readonly setAside: () => void,
  ) {
    effect(() => {
      const id = this.awaitedId.value;
      if (id !== undefined && store.isLoaded.value) untracked(() => this.openAwaited(id));
    });
  }

  private get solveId(): string | undefined {
    return this.review.subject.value.solveId;
  }

  /** Says whether the page is one of these. */
  openPage(page: string): boolean {
    const [, name, id] = /^(review|retry)(?:\/(.+))?$/s.exec(page) ?? [];
    if (!name || page === this.page.value) return !!name;
    if (id !== undefined && id !== this.solveId) this.awaitedId.value = id;
    else if (name === 'retry' && this.review.hasSolve.value) this.resumeTry();
    else if (this.review.hasSolve.value) this.show('review');
    return true;
  }

  /** With no step to wait at, it plays from the start. */
  open(subject: Subject, step?: number): void {
    batch(() => {
      this.setAside();
      this.review.open(subject, step);
      this.show('review');
      this.review.playsOnShow = step === undefined;
    });
  }

  openSolve(solve: StoredSolve, step?: number): void {
    const reconstruction = reconstructionOfSolve(solve);
    if (reconstruction) this.open({ ...reconstruction, solveId: solve.id }, step);
  }

  /** Gives the reason where the text is refused. */
  paste(text: string): Phrase | undefined {
    const read = readPasted(text);
    if (read.ok) this.open(read.value);
    return read.ok ? undefined : read.error;
  }

  /** Sets up the cube of the step that is open. */
  tryAgain(): void {
    this.resumeTry();
    this.retry.restart();
  }

  show(page: 'review' | 'retry' | undefined): void {
    batch(() => {
      this.awaitedId.value = undefined;
      this.shown.value = page;
    });
  }

  private resumeTry(): void {
    const { cut, steps, openAt } = this.review;
    const at = openAt.value ?? -1;
    const step = steps.value[at];
    if (!cut.value || !step) return this.show('review');
    this.retry.resume({ method: cut.value.method, step, start: this.review.startOf(at) });
    this.show('retry');
  }

  private openAwaited(id: string): void {
    const solve = findSolve(this.store.log.value, id);
    this.show(undefined);
    if (solve) this.openSolve(solve);
  }
}
